import {
  ChangeDetectionStrategy,
  Component,
  createComponent,
  DestroyRef,
  ViewEncapsulation,
  type EnvironmentInjector,
} from '@angular/core';

/** Carries the styles of parsed Markdown, so that they load with the parser. It is never shown. */
@Component({
  selector: 'a2ui-markdown-styles',
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './markdown-styles.scss',
  template: '',
})
class MarkdownStyles {}

const styled = new WeakSet<EnvironmentInjector>();

/** Puts the styles on the page, for as long as the injector lives. */
export function addMarkdownStyles(environmentInjector: EnvironmentInjector): void {
  if (styled.has(environmentInjector)) return;
  styled.add(environmentInjector);
  const styles = createComponent(MarkdownStyles, {environmentInjector});
  environmentInjector.get(DestroyRef).onDestroy(() => styles.destroy());
}
