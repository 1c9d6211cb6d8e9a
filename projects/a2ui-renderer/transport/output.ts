import {isDevMode} from '@angular/core';
import type {A2uiAgentEvent} from 'a2ui-renderer';
import type {ModelOutputEvent} from 'a2ui-renderer/protocol';

/** Where a transport puts what its agent says. */
export interface A2uiOutput {
  /** Gives the renderer a batch of messages. */
  messages(messages: readonly unknown[]): void;
  event(event: A2uiAgentEvent): void;
}

/** Passes on what a `ModelOutputParser` found, in order, with adjacent messages as one batch. */
export function emitParsed(events: readonly ModelOutputEvent[], output: A2uiOutput): void {
  let batch: unknown[] = [];
  for (const event of events) {
    if (event.type === 'message') {
      batch.push(event.message);
    } else if (event.type === 'repair') {
      if (isDevMode()) console.warn(`A2UI: ${event.message}`);
    } else {
      output.messages(batch);
      batch = [];
      output.event(
        event.type === 'prose'
          ? {type: 'text', text: event.text}
          : {type: 'error', message: event.message},
      );
    }
  }
  output.messages(batch);
}
