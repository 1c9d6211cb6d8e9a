import {BreakpointObserver} from '@angular/cdk/layout';
import {ChangeDetectionStrategy, Component, inject, signal} from '@angular/core';
import {toSignal} from '@angular/core/rxjs-interop';
import {MatIconButton} from '@angular/material/button';
import {MatSidenav, MatSidenavContainer, MatSidenavContent} from '@angular/material/sidenav';
import {RouterOutlet} from '@angular/router';
import {map} from 'rxjs';
import {AgentIdentity} from '../agent/agent-identity';
import {Session} from '../agent/session';
import {STRINGS} from '../language/strings';
import {explainFailure} from '../storage/explain-failure';
import {Store} from '../storage/store';
import {Icon} from '../ui/icon';
import {Notice} from '../ui/notice';
import {ColorScheme} from './color-scheme';
import {LastPlace} from './last-place';
import {PageHeading} from './page-heading';
import {Sidebar} from './sidebar';

/** The frame around every page. */
@Component({
  selector: 'rizz-app',
  imports: [
    Icon,
    MatIconButton,
    MatSidenav,
    MatSidenavContainer,
    MatSidenavContent,
    Notice,
    RouterOutlet,
    Sidebar,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './app.html',
  styleUrl: './app.scss',
})
export class App {
  protected readonly strings = inject(STRINGS);
  protected readonly agent = inject(AgentIdentity);
  protected readonly session = inject(Session);
  protected readonly store = inject(Store);
  protected readonly explainFailure = explainFailure;
  protected readonly scheme = inject(ColorScheme);
  protected readonly heading = inject(PageHeading);
  protected readonly menuOpen = signal(false);
  protected readonly wide = toSignal(
    inject(BreakpointObserver)
      .observe('(min-width: 1200px)')
      .pipe(map(({matches}) => matches)),
    {requireSync: true},
  );

  constructor() {
    inject(LastPlace);
  }
}
