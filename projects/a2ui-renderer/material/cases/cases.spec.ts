import {waitFor} from '@testing-library/dom';
import {cases} from '../../test-support/cases.generated';
import {renderSurface} from '../../test-support/render-surface';
import {click, field, fill, visibleText} from '../../test-support/user';

/** A file in `cases/`, as its README describes it. */
interface Case {
  title: string;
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
    action?: {name: string; context: unknown};
    errors?: number | 'some';
  };
}

/** A date compares as a calendar day, and the tests' locale shows one as month/day/year. */
function asShown(value: string) {
  const [, year, month, day] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(value) ?? [];
  return year ? [value, `${+month}/${+day}/${year}`] : [value];
}

describe('cases', () => {
  it('run west of UTC', () => {
    expect(new Date().getTimezoneOffset()).toBeGreaterThan(0);
  });

  for (const [file, content] of Object.entries(cases)) {
    const {title, messages, steps, expect: expected} = content as Case;

    it(`${file}: ${title}`, async () => {
      const {agent, errors, send} = await renderSurface(messages);

      for (const step of steps) {
        if (step.send) await send(step.send);
        else if (step.fill) await fill(step.fill.label, step.fill.text);
        else if (step.click) await click(step.click.role, step.click.name);
        else fail(`Unknown step ${JSON.stringify(step)}`);
      }

      const {visible = [], hidden = [], values = {}, focused, action, errors: count, ...unknown} = expected;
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
      if (typeof count === 'number') expect(errors).toHaveSize(count);
    });
  }
});
