import {
  ChangeDetectorRef,
  computed,
  DestroyRef,
  effect,
  ElementRef,
  inject,
  untracked,
  type ComponentRef,
  type WritableSignal,
} from '@angular/core';
import {
  FormControl,
  NgControl,
  TouchedChangeEvent,
  ValueChangeEvent,
  Validators,
  type ValidationErrors,
} from '@angular/forms';
import {A2uiNode} from 'a2ui-renderer';
import {afterPress, FieldFeedback} from 'a2ui-renderer/field';
import {A2UI_MATERIAL_LABELS} from 'a2ui-renderer/material';
import type {A2uiFailedCheck, Json} from 'a2ui-renderer/protocol';
import {sameJson} from './engine';

/** One model of a component, as a form control needs it. */
interface Source {
  readonly property: string;
  readonly value: WritableSignal<unknown>;
  checks(): readonly A2uiFailedCheck[];
  write(value: Json): void;
}

/** Keeps a `FormControl` in step with a model and its checks. Create it in an injection context. */
export class ControlLink {
  readonly control: FormControl<unknown>;
  readonly feedback: FieldFeedback;

  private readonly node = inject(A2uiNode);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly destroyRef = inject(DestroyRef);
  private readonly errors = computed(() =>
    this.source.checks().filter(({severity}) => severity === 'error'),
  );
  /** Set while the control follows the store, when its changes are not the user's. */
  private isFollowing = false;

  constructor(private readonly source: Source) {
    const validate = (): ValidationErrors | null => {
      const messages = untracked(this.errors).map(({message}) => message);
      return messages.length ? {a2ui: messages} : null;
    };
    this.control = new FormControl(
      {value: copy(source.value()), disabled: this.node.readOnly()},
      validate,
    );
    this.feedback = new FieldFeedback(
      inject(A2UI_MATERIAL_LABELS),
      source.checks,
      () => ![undefined, null, '', false, []].some(empty => sameJson(empty, source.value())),
      code =>
        code === 'unreadable'
          ? this.ownMessage()
          : source.checks().find(check => check.code === code)!.message,
    );
  }

  connect(ref: ComponentRef<unknown>): void {
    const {control, feedback, node, source} = this;
    const view = ref.injector.get(ChangeDetectorRef);
    const follow = <T>(read: () => T, apply: (value: T) => void): void => {
      effect(() => {
        const value = read();
        this.isFollowing = true;
        untracked(() => apply(value));
        this.isFollowing = false;
        // An accessor that was written for zone.js does not ask for this itself.
        view.markForCheck();
      });
    };
    follow(
      source.value,
      value => sameJson(copy(value), copy(control.value)) || control.setValue(copy(value)),
    );
    follow(
      node.readOnly,
      isOff => isOff === control.disabled || (isOff ? control.disable() : control.enable()),
    );
    follow(feedback.required, isRequired => {
      // Material's controls, among others, look for this validator to show their asterisk.
      if (isRequired) control.addValidators(Validators.required);
      else control.removeValidators(Validators.required);
      control.updateValueAndValidity();
    });
    follow(this.errors, () => control.updateValueAndValidity());
    follow(feedback.errors, shown => shown.length && control.markAsTouched());

    control.events.subscribe(event => {
      if (this.isFollowing) return;
      if (event instanceof ValueChangeEvent) this.take(ref.injector.get(NgControl));
      if (event instanceof TouchedChangeEvent && event.touched)
        afterPress(this.host, this.destroyRef, () => feedback.touch());
    });
    this.host.addEventListener('focusout', event => feedback.leave(event));
  }

  /** Stores what the user entered. What the class's own validators refuse then holds an action. */
  private take({validator}: NgControl): void {
    const {control, node, source} = this;
    const value = copy(control.value);
    const errors = validator?.(control);
    const wasRefused = untracked(() => node.enteredText(source.property)) !== undefined;
    if (sameJson(value, copy(untracked(source.value))) && !!errors === wasRefused) return;

    source.value.set(value);
    if (errors) node.enter(source.property, messageIn(errors), undefined, value);
    else source.write(value);
    this.feedback.type();
  }

  private ownMessage(): string {
    return `${this.node.enteredText(this.source.property) ?? ''}`;
  }
}

/** The value as JSON, apart from the original, which a class may change in place. */
function copy(value: unknown): Json {
  return JSON.parse(JSON.stringify(value ?? null)) as Json;
}

/** Validators word an error, if at all, as a text or as an object's `message`. */
function messageIn(errors: ValidationErrors): string {
  const texts = Object.values(errors).map(
    error => (error as {message?: unknown} | null)?.message ?? error,
  );
  return texts.find((text): text is string => typeof text === 'string') ?? '';
}
