import type {Database} from './schema';

/** Names a conversation. Two callers who use the same id have separate conversations. */
export interface ConversationKey {
  /** The authenticated caller, as `context.user.userName` names them to the task store. */
  readonly caller: string;
  /** The A2A context id. */
  readonly id: string;
}

/** What the next turn needs to know. */
export interface Conversation<Message, State> {
  /** The messages of the latest turns, oldest first. A turn is there whole or not at all. */
  readonly messages: Message[];
  /** The state that was last saved, if any. */
  readonly state: State | undefined;
  /** How many turns the conversation has had, including those no longer kept. */
  readonly turns: number;
}

/** How much of a conversation is remembered. */
export interface HistoryLimits {
  /** The turns that are kept; older ones are deleted. 20 by default. */
  readonly maxTurns?: number;
  /** The JSON that is loaded, though the latest turn always is. 200,000 characters by default. */
  readonly maxCharacters?: number;
}

/** Keeps each conversation's model messages and state as JSON, so any replica can continue it. */
export class ConversationStore<Message = unknown, State = unknown> {
  private readonly maxTurns: number;
  private readonly maxCharacters: number;

  constructor(
    private readonly db: Database,
    {maxTurns = 20, maxCharacters = 200_000}: HistoryLimits = {},
  ) {
    this.maxTurns = maxTurns;
    this.maxCharacters = maxCharacters;
  }

  /** The recent history and state of a conversation. An unknown one is empty. */
  async load({caller, id}: ConversationKey): Promise<Conversation<Message, State>> {
    const conversation = await this.db
      .selectFrom('conversations')
      .select(['turns', 'state'])
      .where(eb => eb.and({caller, id}))
      .executeTakeFirst();
    if (!conversation) return {messages: [], state: undefined, turns: 0};

    const newestFirst = await this.db
      .selectFrom('turns')
      .select('messages')
      .where(eb => eb.and({caller, conversation_id: id}))
      .where('number', '<=', conversation.turns)
      .orderBy('number', 'desc')
      .limit(this.maxTurns)
      .execute();
    let size = 0;
    const fitting = newestFirst.filter(
      (turn, index) => (size += turn.messages.length) <= this.maxCharacters || index === 0,
    );
    return {
      messages: fitting.reverse().flatMap(turn => JSON.parse(turn.messages) as Message[]),
      state: (JSON.parse(conversation.state) as State | null) ?? undefined,
      turns: conversation.turns,
    };
  }

  /**
   * Adds a turn and, if given, replaces the state, both or neither. Call it before the client is
   * told that the turn is complete. Turns that replicas add at the same moment are all kept.
   */
  async append(
    {caller, id}: ConversationKey,
    messages: readonly Message[],
    state?: State,
  ): Promise<void> {
    const changes = {
      updated_at: Date.now(),
      ...(state !== undefined && {state: JSON.stringify(state)}),
    };
    await this.db.transaction().execute(async transaction => {
      // The upsert locks the conversation's row, which gives each turn its own number.
      const {turns} = await transaction
        .insertInto('conversations')
        .values({caller, id, turns: 1, state: 'null', ...changes})
        .onConflict(conflict =>
          conflict
            .columns(['caller', 'id'])
            .doUpdateSet(eb => ({...changes, turns: eb('conversations.turns', '+', 1)})),
        )
        .returning('turns')
        .executeTakeFirstOrThrow();
      await transaction
        .insertInto('turns')
        .values({caller, conversation_id: id, number: turns, messages: JSON.stringify(messages)})
        .execute();
      await transaction
        .deleteFrom('turns')
        .where(eb => eb.and({caller, conversation_id: id}))
        .where('number', '<=', turns - this.maxTurns)
        .execute();
    });
  }
}
