import {Pipe, type PipeTransform} from '@angular/core';

/** Makes the content of an advanced marker, again only when its looks change. */
@Pipe({name: 'pinElement'})
export class PinElementPipe implements PipeTransform {
  transform(count: number, background?: string, borderColor?: string, glyphColor?: string): Node {
    return new google.maps.marker.PinElement(
      count === 1
        ? {background, borderColor, glyphColor}
        : {
            background: '#3c4043',
            borderColor: background ?? '#ffffff',
            glyphColor: '#ffffff',
            glyphText: String(count),
            scale: 1.4,
          },
    );
  }
}
