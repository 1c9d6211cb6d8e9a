export {es} from './es';
