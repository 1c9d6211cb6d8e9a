import {screen, waitFor} from '@testing-library/dom';
import {A2uiScriptedAgent, A2uiStepperHarness} from 'a2ui-renderer/testing';
import {violationsIn, wcag} from '../../tests/test-support/axe';
import {data} from '../../tests/test-support/messages';
import {click, field, fill, settle} from '../../tests/test-support/user';
import {at, button, call, renderFlow, requiredField, text} from '../test-support/render-flow';

async function show(values = {}, agent?: A2uiScriptedAgent) {
  const root = {
    id: 'root',
    component: 'Stepper',
    steps: ['name', 'city', 'review'].map(child => ({title: child.toUpperCase(), child})),
    finish: 'Send',
    disabled: at('/locked'),
  };
  const name = requiredField('name');
  const isFree = {condition: call('not', {value: at('/taken')}), message: 'Taken'};
  const list = [
    root,
    {...name, checks: [...(name as {checks?: object[]}).checks!, isFree]},
    requiredField('city'),
    text('review'),
    button('Send'),
  ];
  const rendered = await renderFlow(list, values, {agent});
  const stepper = () => rendered.loader.getHarness(A2uiStepperHarness);
  return {...rendered, stepper, title: async () => (await stepper()).getOpenTitle()};
}

describe('Stepper', () => {
  it("waits for the step's own fields, and sends nothing until the end", async () => {
    const {stepper, title, page, agent, errors, element} = await show();
    expect(await (await stepper()).getTitles()).toEqual(['NAME', 'CITY', 'REVIEW']);
    await (await stepper()).next();
    await settle();
    expect(await title()).toBe('NAME');
    expect(await page.getCheckMessages()).toEqual(['Enter name']);
    expect(document.activeElement).toBe(field('name'));

    await fill('name', 'Ada');
    await click('button', 'Next');
    expect(await title()).toBe('CITY');
    expect(document.activeElement).toBe(screen.getByRole('group', {name: 'CITY'}));
    expect(await page.getCheckMessages()).toEqual([]);
    expect(await violationsIn(element, wcag)).toEqual([]);

    await (await stepper()).back();
    expect(field('name').value).toBe('Ada');
    expect(agent.sent).toEqual([]);
    expect(errors).toEqual([]);
  });

  it('stops a jump at the first step with an invalid field', async () => {
    const {stepper, title} = await show({name: 'Ada'});
    await (await stepper()).open('REVIEW');
    await settle();
    expect(await title()).toBe('CITY');
    expect(document.activeElement).toBe(field('city'));
  });

  it('keeps its step in a snapshot', async () => {
    const {reload, title} = await show({name: 'Ada'});
    await click('button', 'Next');
    await reload();
    expect(await title()).toBe('CITY');
  });

  it('goes back to a field that the server rejects, and on once it is changed', async () => {
    const agent = new A2uiScriptedAgent({onAction: () => data('/taken', true)});
    const {title, page} = await show({name: 'Ada', city: 'Oslo'}, agent);
    await click('button', 'REVIEW');
    await click('button', 'Send');
    await waitFor(() => expect(agent.actions().length).toBe(1));
    await settle();
    expect(await title()).toBe('NAME');
    expect(await page.getCheckMessages()).toEqual(['Taken']);
    expect(document.activeElement).toBe(field('name'));

    await fill('name', 'Grace');
    await click('button', 'REVIEW');
    expect(await title()).toBe('REVIEW');
  });

  it('can be read through while it is locked', async () => {
    const {title, agent, page} = await show({locked: true});
    await click('button', 'Next');
    await click('button', 'Next');
    expect(await title()).toBe('REVIEW');
    expect(await (await page.getButton('Send')).isDisabled()).toBeTrue();
    await click('button', 'Send');
    expect(agent.sent).toEqual([]);
  });

  it('follows a bound step, within its range', async () => {
    const steps = ['a', 'b'].map(child => ({title: child, child}));
    const root = {id: 'root', component: 'Stepper', steps, step: at('/step')};
    const {page, send, model} = await renderFlow([root, text('a'), text('b')], {step: 0});
    await click('button', 'Next');
    expect(model()).toEqual({step: 1});
    await click('button', 'Back');
    await send(data('/step', 9));
    expect(await page.getTexts()).toEqual(['b']);
  });
});
