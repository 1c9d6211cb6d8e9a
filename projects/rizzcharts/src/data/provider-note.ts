import {ChangeDetectionStrategy, Component, inject} from '@angular/core';
import {AgentIdentity} from '../agent/agent-identity';
import {Icon} from '../ui/icon';
import {injectWords} from './words/words';

/** Says which of the user's data leaves the server. */
@Component({
  selector: 'rizz-provider-note',
  imports: [Icon],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host {
      display: flex;
      gap: 12px;
      padding: 4px 16px;
      color: var(--mat-sys-on-surface-variant);
    }

    p {
      max-inline-size: 90ch;
      margin: 0;
    }

    strong {
      display: block;
      color: var(--mat-sys-on-surface);
      font-weight: 500;
    }
  `,
  template: `
    <rizz-icon name="lock" />
    <p>
      <strong>{{ words.privacy }}</strong>
      {{ agent.isRuleBased() ? words.noModel : words.withModel(agent.label()) }} {{ words.sent }}
    </p>
  `,
})
export class ProviderNote {
  protected readonly words = injectWords();
  protected readonly agent = inject(AgentIdentity);
}
