import {Dir} from '@angular/cdk/bidi';
import {JsonPipe} from '@angular/common';
import {ChangeDetectionStrategy, Component, computed, inject, signal} from '@angular/core';
import {MatIconButton} from '@angular/material/button';
import {MatMenu, MatMenuItem, MatMenuTrigger} from '@angular/material/menu';
import {A2uiSurface, A2uiSurfaceService} from 'a2ui-renderer';
import {A2uiMarkdown} from 'a2ui-renderer/material';
import {STRINGS} from '../language/strings';
import {Icon} from '../ui/icon';
import {Player} from './player';
import {Replay} from './replay';
import {kindOf} from './stream/message-body';
import {ThemeColor} from './theme-color';
import {Tokens} from './tokens';

/** Shows the surfaces, with the controls that step through their messages and change their look. */
@Component({
  selector: 'rizz-preview',
  imports: [
    A2uiMarkdown,
    A2uiSurface,
    Dir,
    Icon,
    JsonPipe,
    MatIconButton,
    MatMenu,
    MatMenuItem,
    MatMenuTrigger,
    ThemeColor,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './preview.html',
  styleUrl: './preview.scss',
})
export class Preview {
  protected readonly strings = inject(STRINGS).playground;
  protected readonly ui = inject(A2uiSurfaceService);
  protected readonly player = inject(Player);
  protected readonly replay = inject(Replay);
  protected readonly tokens = inject(Tokens);
  /** In tokens a second. */
  protected readonly speeds = [30, 80, 250];
  protected readonly rightToLeft = signal(false);
  protected readonly showsMessage = signal(false);

  protected readonly message = computed(() =>
    this.player.position() ? this.player.stream().messages[this.player.position() - 1] : undefined,
  );
  protected readonly kind = computed(() => kindOf(this.message() ?? {}));
}
