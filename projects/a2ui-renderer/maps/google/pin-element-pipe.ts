import {Pipe, type PipeTransform} from '@angular/core';

/** Google's own red would outshine the pins that an agent has coloured. */
const neutral = '#5f6368';
const white = '#ffffff';

/** Makes the content of an advanced marker, again only when its looks change. */
@Pipe({name: 'pinElement'})
export class PinElementPipe implements PipeTransform {
  transform(count: number, background?: string, borderColor = white, glyphColor = white): Node {
    return new google.maps.marker.PinElement(
      count === 1
        ? {background: background ?? neutral, borderColor, glyphColor}
        : {
            background: neutral,
            borderColor: background ?? white,
            glyphColor: white,
            glyphText: String(count),
            scale: 1.4,
          },
    );
  }
}
