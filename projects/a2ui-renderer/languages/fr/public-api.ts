export {fr} from './fr';
