export {pt} from './pt';
