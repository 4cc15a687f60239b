import './commands/awake';
import { putClockRight } from './commands/clock';
import './commands/orders';
import './commands/people';
import { withdrawMadePieces } from './commands/pieces';
import './commands/tickets';

// A run that was cut short may have left it ahead.
before(putClockRight);

after(() => {
  putClockRight();
  withdrawMadePieces();
});
