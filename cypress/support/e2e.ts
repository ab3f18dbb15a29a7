import './commands';
import './problems';
