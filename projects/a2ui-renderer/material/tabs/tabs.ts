import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  untracked,
  ViewEncapsulation,
} from '@angular/core';
import {MatTab, MatTabContent, MatTabGroup} from '@angular/material/tabs';
import {A2uiNode, A2uiOutlet} from 'a2ui-renderer';
import {shorten} from 'a2ui-renderer/private';
import type {A2uiAccessibility, A2uiChild} from 'a2ui-renderer/protocol';
import {A2UI_MATERIAL_LABELS} from '../labels';

/** Material lays out the title of every tab. */
const longestTitle = 200;

interface Tab {
  readonly title: string;
  readonly child: A2uiChild | undefined;
}

/** Shows one of several children. Each is created when its tab is first opened. */
@Component({
  selector: 'a2ui-tabs',
  imports: [A2uiOutlet, MatTab, MatTabContent, MatTabGroup],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styles: `
    a2ui-tabs {
      display: block;
      inline-size: 100%;
      min-inline-size: 0;

      --mat-tab-divider-color: var(--mat-sys-outline-variant);
    }
    a2ui-tabs .mat-mdc-tab.mdc-tab {
      min-inline-size: 64px;
      padding-inline: 12px;
    }
    .a2ui-tab-panel {
      display: flex;
      flex-direction: column;
      padding-block: 16px 4px;
    }
  `,
  template: `
    <mat-tab-group
      preserveContent
      [aria-label]="accessibility().label ?? ''"
      [attr.aria-description]="accessibility().description"
      [selectedIndex]="selectedIndex()"
      (selectedIndexChange)="select($event)"
    >
      @for (tab of tabs(); track tab.child?.key ?? $index) {
        <mat-tab [label]="titleOf(tab) || labels.tab($index + 1)">
          <ng-template matTabContent>
            <div class="a2ui-tab-panel"><ng-container [a2uiOutlet]="tab.child" /></div>
          </ng-template>
        </mat-tab>
      }
    </mat-tab-group>
  `,
})
export class A2uiTabs {
  readonly tabs = input.required<readonly Tab[]>();
  readonly accessibility = input<A2uiAccessibility>({});

  private readonly node = inject(A2uiNode);
  private readonly chosenId = this.node.state<string>('tabChild', '');
  private readonly chosenIndex = this.node.state<number>('tabIndex', 0);

  protected readonly labels = inject(A2UI_MATERIAL_LABELS);

  /** The choice follows its child when tabs move, and keeps its place when the child is replaced. */
  protected readonly selectedIndex = computed(() => {
    const isChosen = (tab?: Tab): boolean => tab?.child?.id === this.chosenId();
    const moved = isChosen(this.tabs()[this.chosenIndex()]) ? -1 : this.tabs().findIndex(isChosen);
    return moved < 0 ? this.chosenIndex() : moved;
  });

  constructor() {
    effect(() => {
      const leadsToField = this.node.reveal();
      if (!leadsToField) return;
      const index = this.tabs().findIndex(({child}) => child && leadsToField(child));
      if (index >= 0) untracked(() => this.select(index));
    });
  }

  protected titleOf({title}: Tab): string {
    return shorten(title, longestTitle);
  }

  protected select(index: number): void {
    this.chosenId.set(this.tabs()[index]?.child?.id ?? '');
    this.chosenIndex.set(index);
  }
}
