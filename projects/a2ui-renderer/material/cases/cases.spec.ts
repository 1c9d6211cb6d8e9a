import {LOCALE_ID} from '@angular/core';
import {waitFor} from '@testing-library/dom';
import {cases} from '../../tests/test-support/cases.generated';
import {renderSurface} from '../../tests/test-support/render-surface';
import {click, field, fill, visibleText} from '../../tests/test-support/user';

/** A file in `tests/cases/`, as its README describes it. */
interface Case {
  title: string;
  locale?: string;
  width?: number;
  messages: unknown[];
  steps: {
    send?: unknown[];
    fill?: {label: string; text: string};
    click?: {role: string; name: string};
  }[];
  expect: {
    visible?: string[];
    hidden?: string[];
    values?: Record<string, string>;
    focused?: string;
    action?: {name: string; context: unknown} | null;
    fits?: boolean;
    errors?: number | 'some';
  };
}

/** A date compares as a calendar day, and the tests' locale shows one as month/day/year. */
function asShown(value: string) {
  const [, year, month, day] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(value) ?? [];
  return year ? [value, `${+month}/${+day}/${year}`] : [value];
}

/** The images and code that pass the side of anything around them. */
function overhanging() {
  return [...document.querySelectorAll('img, code')].filter(element => {
    // A block of code may scroll inside its own box.
    const inner = element.closest('pre') ?? element;
    const {left, right} = inner.getBoundingClientRect();
    for (let outer = inner.parentElement; outer; outer = outer.parentElement) {
      const box = outer.getBoundingClientRect();
      if (outer.clientWidth && (left < box.left - 1 || right > box.right + 1)) return true;
    }
    return false;
  });
}

describe('cases', () => {
  // Karma shows the page in a frame.
  const frame = window.frameElement as HTMLElement;
  afterEach(() => frame.style.removeProperty('width'));

  it('run west of UTC', () => {
    expect(new Date().getTimezoneOffset()).toBeGreaterThan(0);
  });

  for (const [file, content] of Object.entries(cases)) {
    const {title, locale = 'en-US', width, messages, steps, expect: expected} = content as Case;

    it(`${file}: ${title}`, async () => {
      if (width) frame.style.width = `${width}px`;
      const providers = [{provide: LOCALE_ID, useValue: locale}];
      const {agent, errors, send} = await renderSurface(messages, {providers});

      for (const step of steps) {
        if (step.send) await send(step.send);
        else if (step.fill) await fill(step.fill.label, step.fill.text);
        else if (step.click) await click(step.click.role, step.click.name);
        else fail(`Unknown step ${JSON.stringify(step)}`);
      }

      const {
        visible = [],
        hidden = [],
        values = {},
        focused,
        action,
        fits,
        errors: count,
        ...unknown
      } = expected;
      expect(unknown).toEqual({});
      // Some errors and messages are due only after a moment of quiet, and a tab slides out.
      await waitFor(() => {
        if (count === 'some' && !errors.length) throw new Error('No error was reported.');
        const missing = visible.filter(text => !visibleText().includes(text));
        if (missing.length) throw new Error(`Not shown: ${missing.join(', ')}`);
        const lingering = hidden.filter(text => visibleText().includes(text));
        if (lingering.length) throw new Error(`Shown: ${lingering.join(', ')}`);
      });
      for (const [label, value] of Object.entries(values)) {
        expect(asShown(value)).toContain(field(label).value);
      }
      if (focused) expect(document.activeElement).toBe(field(focused));
      if (action) expect(agent.actions().at(-1)).toEqual(jasmine.objectContaining<object>(action));
      if (action === null) expect(agent.actions()).toEqual([]);
      if (width) expect(window.innerWidth).toBe(width);
      if (fits) {
        // Firefox refuses to decode a lazy image that has not begun to load.
        for (const image of document.images) image.loading = 'eager';
        await Promise.all([...document.images].map(image => image.decode()));
        expect(overhanging()).toEqual([]);
      }
      if (typeof count === 'number') expect(errors).toHaveSize(count);
    });
  }
});
