import {defineLabels} from 'a2ui-renderer';

/** The built-in strings of the inspector. Replace any of them with `withLabels`. */
export const A2UI_INSPECTOR_LABELS = /* @__PURE__ */ defineLabels('inspector', {
  inspector: 'Inspector',
  components: 'Components',
  data: 'Data',
  actions: 'Actions',
  errors: 'Errors',
  noSurfaces: 'No surface has begun.',
  noActions: 'Actions are listed here as they go to the agent.',
  noErrors: 'No errors.',
  undefined: 'not defined',
  refused: 'refused',
  repeated: 'listed above',
  unused: 'unused',
  fromValidation: 'Strict validation',
  fromRenderer: 'Renderer',
  showMore: (count: number) => `Show more (${count} left)`,
});
