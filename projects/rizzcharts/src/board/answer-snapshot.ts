import {Injector} from '@angular/core';
import {toObservable} from '@angular/core/rxjs-interop';
import {A2uiSurfaceService, type A2uiSnapshot} from 'a2ui-renderer';
import {A2uiConversation} from 'a2ui-renderer/chat';
import type {A2uiAction, JsonObject} from 'a2ui-renderer/protocol';
import {first, firstValueFrom} from 'rxjs';
import {CREATE_TRANSPORT} from '../agent/transport';
import type {Pin} from './saved-board';

/** A snapshot with one of another's surfaces. */
export function keepOnly(key: string, snapshot: A2uiSnapshot, parent: Injector): A2uiSnapshot {
  const scratch = Injector.create({providers: [A2uiSurfaceService], parent});
  const ui = scratch.get(A2uiSurfaceService);
  ui.restore(snapshot);
  for (const surface of ui.surfaces()) if (surface.key !== key) ui.remove(surface);
  const single = ui.snapshot();
  scratch.destroy();
  return single;
}

/** Asks in a conversation of its own, for a snapshot of the answer if that is whole and a Canvas. */
export async function askAgain(
  {question = '', refresh}: Pin,
  parent: Injector,
): Promise<A2uiSnapshot | undefined> {
  const scratch = Injector.create({providers: [A2uiSurfaceService, A2uiConversation], parent});
  try {
    const conversation = scratch.get(A2uiConversation);
    const transport = parent.get(CREATE_TRANSPORT)(conversation.canvas);
    conversation.connect(transport);
    if (refresh) transport.send({userAction: refreshAction(refresh)});
    else conversation.ask(question);
    await firstValueFrom(
      toObservable(conversation.busy, {injector: scratch}).pipe(first(busy => !busy)),
    );
    const {canvas, turns, surfaces} = conversation.snapshot();
    return canvas && turns[0].status === 'completed'
      ? keepOnly(canvas, surfaces, parent)
      : undefined;
  } finally {
    scratch.destroy();
  }
}

function refreshAction(context: JsonObject): A2uiAction {
  const timestamp = new Date().toISOString();
  return {name: 'refresh_view', surfaceId: 'board', sourceComponentId: 'root', timestamp, context};
}
