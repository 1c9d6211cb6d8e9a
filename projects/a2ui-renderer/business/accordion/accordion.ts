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
import {MatExpansionModule} from '@angular/material/expansion';
import {A2uiNode, A2uiOutlet, type A2uiChild} from 'a2ui-renderer';
import {shorten} from 'a2ui-renderer/private';

/** Every header is laid out, open or not. */
const longestTitle = 300;

interface Section {
  readonly title: string;
  readonly summary: string;
  readonly child: A2uiChild | undefined;
  readonly open: boolean;
}

/** Sections that open and close. Each child is created when its section is first opened. */
@Component({
  selector: 'a2ui-accordion',
  imports: [A2uiOutlet, MatExpansionModule],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './accordion.scss',
  template: `
    <mat-accordion multi displayMode="flat">
      @for (section of sections(); track section.child?.key ?? $index) {
        <mat-expansion-panel
          [expanded]="isOpen(section)"
          (expandedChange)="setOpen(section, $event)"
        >
          <mat-expansion-panel-header collapsedHeight="auto" expandedHeight="auto">
            <mat-panel-title
              ><bdi>{{ short(section.title) }}</bdi></mat-panel-title
            >
            @if (section.summary) {
              <mat-panel-description
                ><bdi>{{ short(section.summary) }}</bdi></mat-panel-description
              >
            }
          </mat-expansion-panel-header>
          <ng-template matExpansionPanelContent>
            <ng-container [a2uiOutlet]="section.child" />
          </ng-template>
        </mat-expansion-panel>
      }
    </mat-accordion>
  `,
})
export class A2uiAccordion {
  readonly sections = input<readonly Section[]>([]);
  readonly multiple = input(false);

  private readonly node = inject(A2uiNode);
  /** The ids of the open sections' children, once the user has chosen. */
  private readonly chosen = this.node.state<readonly string[] | null>('open', null);

  private readonly openIds = computed(() => {
    const given = this.sections().filter(({open}) => open);
    const ids = this.chosen() ?? given.map(idOf);
    return this.multiple() ? ids : ids.slice(0, 1);
  });

  constructor() {
    effect(() => {
      const leadsToField = this.node.reveal();
      const section =
        leadsToField && this.sections().find(({child}) => child && leadsToField(child));
      if (section) untracked(() => this.setOpen(section, true));
    });
  }

  protected short(text: string): string {
    return shorten(text, longestTitle);
  }

  protected isOpen(section: Section): boolean {
    return this.openIds().includes(idOf(section));
  }

  protected setOpen(section: Section, open: boolean): void {
    if (open === this.isOpen(section)) return;
    const id = idOf(section);
    const others = this.multiple() ? this.openIds().filter(other => other !== id) : [];
    this.chosen.set(open ? [...others, id] : others);
  }
}

function idOf({child}: Section): string {
  return child?.id ?? '';
}
