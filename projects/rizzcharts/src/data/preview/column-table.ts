import {ChangeDetectionStrategy, Component, computed, inject, input} from '@angular/core';
import {Icon} from '../../ui/icon';
import type {PreviewColumn, Role, Treatment} from '../contract';
import {Draft} from '../draft';
import {injectWords, type Words} from '../words/words';
import {Menu} from './menu';

const roleGroups: Record<Role, keyof Words['roleGroups']> = {
  date: 'sale',
  time: 'sale',
  amount: 'sale',
  quantity: 'sale',
  price: 'sale',
  discount: 'sale',
  discount_rate: 'sale',
  refund: 'sale',
  deduction: 'sale',
  deduction_rate: 'sale',
  returned: 'sale',
  cost: 'sale',
  unit_cost: 'sale',
  profit: 'sale',
  currency: 'sale',
  order: 'sale',
  id: 'sale',
  status: 'sale',
  cancelled: 'sale',
  category: 'what',
  subcategory: 'what',
  product: 'what',
  item: 'what',
  customer: 'what',
  customer_id: 'what',
  store: 'where',
  store_id: 'where',
  channel: 'where',
  city: 'where',
  state: 'where',
  region: 'where',
  country: 'where',
  lat: 'where',
  lng: 'where',
  dimension: 'other',
  sum: 'other',
  average: 'other',
  personal: 'other',
  ignored: 'other',
};

/** The file's columns, each with a menu of what it means. */
@Component({
  selector: 'rizz-column-table',
  imports: [Icon, Menu],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './column-table.html',
  styleUrl: './column-table.scss',
})
export class ColumnTable {
  readonly columns = input.required<readonly PreviewColumn[]>();

  protected readonly words = injectWords();
  private readonly draft = inject(Draft);

  protected readonly roles = Object.entries(this.words.roleGroups).map(([group, label]) => ({
    label,
    items: (Object.keys(roleGroups) as Role[])
      .filter(role => roleGroups[role] === group)
      .map(value => ({value, label: this.words.roles[value]})),
  }));
  protected readonly treatments = (['count', 'subtract', 'leave_out'] as const).map(value => ({
    value,
    label: this.words.options[value],
  }));

  /** The user's choices show at once, before the preview has followed them. */
  protected readonly rows = computed(() => {
    const pending = this.draft.current() ? {} : this.draft.choices();
    const roles = new Map(Object.entries(pending.roles ?? {}));
    const treatments = new Map(Object.entries(pending.treatments ?? {}));
    const open = this.draft.offered().flatMap(choices => Object.keys(choices.treatments ?? {}));
    return this.columns().map(column => ({
      ...column,
      role: roles.get(column.name) ?? column.role,
      statuses: Object.entries(column.treatments ?? {}).map(([value, treatment]) => ({
        value,
        treatment: treatments.get(value) ?? (open.includes(value) ? undefined : treatment),
      })),
    }));
  });

  protected setRole(column: string, role: Role): void {
    this.draft.choose({roles: {[column]: role}});
  }

  protected setTreatment(status: string, treatment: Treatment): void {
    this.draft.choose({treatments: {[status]: treatment}});
  }
}
