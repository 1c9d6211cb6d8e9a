import {BreakpointObserver} from '@angular/cdk/layout';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  Injector,
  signal,
} from '@angular/core';
import {toSignal} from '@angular/core/rxjs-interop';
import {MatIconButton} from '@angular/material/button';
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
  imports: [Icon, MatIconButton, Notice, RouterOutlet, Sidebar],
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

  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);

  constructor() {
    inject(LastPlace);
  }

  /** The page is inert behind the open menu, so the focus goes there and back. */
  protected toggled({newState}: ToggleEvent): void {
    this.menuOpen.set(newState === 'open');
    const next = this.menuOpen() ? '#menu button' : '[popovertarget=menu]';
    afterNextRender(() => this.element.querySelector<HTMLElement>(next)?.focus(), {
      injector: this.injector,
    });
  }

  protected closeMenu(): void {
    this.element.querySelector<HTMLElement>('#menu[popover]')?.hidePopover();
  }
}
