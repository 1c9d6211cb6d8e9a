import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  Injector,
  input,
  linkedSignal,
  LOCALE_ID,
  model,
  signal,
  untracked,
  viewChildren,
  type ElementRef,
} from '@angular/core';
import {takeUntilDestroyed} from '@angular/core/rxjs-interop';
import {MatButton} from '@angular/material/button';
import {
  A2uiNode,
  A2uiOutlet,
  A2uiSurfaceService,
  checkFields,
  type A2uiAccessibility,
  type A2uiChild,
} from 'a2ui-renderer';
import {A2UI_MATERIAL_LABELS} from 'a2ui-renderer/material';
import {A2uiGlyph, line, shorten} from 'a2ui-renderer/private';
import {A2UI_BUSINESS_LABELS} from '../labels';

/** Every title is laid out, whichever step is open. */
const longestTitle = 200;

interface Step {
  readonly title: string;
  readonly child: A2uiChild | undefined;
}

/** Shows a form one step at a time. A step stays in the page once it has been opened. */
@Component({
  selector: 'a2ui-stepper',
  imports: [A2uiGlyph, A2uiOutlet, MatButton],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './stepper.html',
  styleUrl: './stepper.scss',
  host: {'(click)': 'noteClick()'},
})
export class A2uiStepper {
  readonly steps = input<readonly Step[]>([]);
  readonly step = model(0);
  readonly finish = input<A2uiChild>();
  readonly accessibility = input<A2uiAccessibility>({});

  private readonly locale = inject(LOCALE_ID);
  private readonly injector = inject(Injector);
  private readonly panels = viewChildren<ElementRef<HTMLElement>>('panel');
  /** A locked form can still be read through, though its model cannot change. */
  private readonly chosen = linkedSignal(() => this.step());
  private readonly agentUpdates = signal(0);
  private mayHaveSubmitted = false;

  protected readonly node = inject(A2uiNode);
  protected readonly labels = inject(A2UI_BUSINESS_LABELS);
  protected readonly actionHeld = inject(A2UI_MATERIAL_LABELS).actionHeld;
  protected readonly tick = line('m6.5 12.5 3.7 3.7 7.3-7.9');

  protected readonly last = computed(() => this.steps().length - 1);
  protected readonly current = computed(() => Math.max(0, Math.min(this.chosen(), this.last())));
  protected readonly opened = linkedSignal<number, ReadonlySet<number>>({
    source: this.current,
    computation: (index, previous) => new Set(previous?.value).add(index),
  });

  constructor() {
    effect(() => {
      const leadsToField = this.node.reveal();
      if (!leadsToField) return;
      const index = this.steps().findIndex(({child}) => child && leadsToField(child));
      if (index >= 0) untracked(() => this.show(index));
    });

    // A server's error on a field of an earlier step would go unseen.
    inject(A2uiSurfaceService, {optional: true})
      ?.updates$.pipe(takeUntilDestroyed())
      .subscribe(surface => {
        if (surface === this.node.surface) this.agentUpdates.update(count => count + 1);
      });
    effect(() => {
      this.agentUpdates();
      if (this.mayHaveSubmitted) untracked(() => void this.areValid(0, this.current()));
    });
  }

  protected numberOf(index: number): string {
    return (index + 1).toLocaleString(this.locale);
  }

  protected positionOf(index: number): string {
    return this.labels.stepOf(this.numberOf(index), this.numberOf(this.last()));
  }

  protected titleOf({title}: Step): string {
    return shorten(title, longestTitle);
  }

  /** Goes back freely, and forward only past valid steps. */
  protected async go(index: number): Promise<void> {
    if (index === this.current()) return;
    if (index > this.current() && !(await this.areValid(this.current(), index))) return;
    this.show(index);
    afterNextRender(
      () => {
        const panel = this.panels()[index]?.nativeElement;
        panel?.focus({preventScroll: true});
        panel?.parentElement?.firstElementChild?.scrollIntoView?.({block: 'nearest'});
      },
      {injector: this.injector},
    );
  }

  protected noteClick(): void {
    this.mayHaveSubmitted = this.current() === this.last();
  }

  private show(index: number): void {
    this.mayHaveSubmitted = false;
    this.chosen.set(index);
    if (!this.node.readOnly()) this.step.set(index);
  }

  private async areValid(from: number, to: number): Promise<boolean> {
    const steps = this.steps().slice(from, to);
    const children = steps.flatMap(({child}) => child ?? []);
    try {
      return this.node.readOnly() || (await checkFields(this.node, children));
    } catch (error) {
      this.node.report(`The step could not be checked: ${error}`);
      return false;
    }
  }
}
