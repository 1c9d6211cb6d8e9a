import {TestBed} from '@angular/core/testing';
import {ApplicationRef} from '@angular/core';
import {configure, screen} from '@testing-library/dom';
import {userEvent} from '@testing-library/user-event';

configure({asyncUtilTimeout: 15_000, getElementError: message => new Error(message ?? undefined)});

/** Resolves once what is pending has loaded and rendered. */
export async function settle(): Promise<void> {
  await new Promise(resolve => setTimeout(resolve));
  await TestBed.inject(ApplicationRef).whenStable();
}

/** The one field that has this label. */
export function field(label: string): HTMLInputElement {
  return screen.getByLabelText(label);
}

/** Replaces a field's text, and leaves focus in the field. */
export async function fill(label: string, text: string): Promise<void> {
  await userEvent.clear(field(label));
  await settle();
  if (text) await userEvent.paste(text);
  await settle();
}

/** Clicks by role and accessible name. For a choice, a checkbox, radio button or option will do. */
export async function click(role: string, name: string): Promise<void> {
  const choices = ['checkbox', 'radio', 'option'];
  const roles = choices.includes(role) ? choices : [role];
  const found = roles.flatMap(each => screen.queryAllByRole(each, {name}));
  if (found.length !== 1) throw new Error(`Found ${found.length} of role ${role} named "${name}".`);
  await userEvent.click(found[0], {pointerEventsCheck: 0});
  await settle();
}

/** Presses keys, written as Testing Library's `keyboard` takes them. */
export async function press(keys: string): Promise<void> {
  await userEvent.keyboard(keys);
  await settle();
}

/** The text that a user sees on the page, overlays included. */
export function visibleText(): string {
  return document.body.innerText;
}
