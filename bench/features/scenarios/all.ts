import {businessInputScenarios} from './business-inputs';
import {editableTable} from './editable-table';
import {flowScenarios} from './flows';
import {formScenarios} from './forms';
import {protocolScenarios} from './protocol';
import {textScenarios} from './text';
import {transportScenarios} from './transports';
import {visualScenarios} from './visuals';

/** Every scenario, by the name that `--only` takes. The runner also reads this, in Node. */
export const scenarios = {
  ...protocolScenarios,
  ...transportScenarios,
  ...formScenarios,
  ...flowScenarios,
  ...businessInputScenarios,
  ...textScenarios,
  ...visualScenarios,
  'editable-table': editableTable,
};
