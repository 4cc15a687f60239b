import { IconButton } from '@mui/material';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ComponentProps, type ReactElement } from 'react';
import { t } from '../../lib/i18n/inner';
import { Field } from './Field';

export function PasswordField(props: ComponentProps<typeof Field>): ReactElement {
  const [isShown, setIsShown] = useState(false);
  const endAdornment = (
    <IconButton
      edge="end"
      aria-label={t.auth.showPassword}
      aria-pressed={isShown}
      onClick={() => setIsShown(!isShown)}
    >
      {isShown ? <EyeOff size={20} /> : <Eye size={20} />}
    </IconButton>
  );
  return <Field {...props} type={isShown ? 'text' : 'password'} slotProps={{ input: { endAdornment } }} />;
}
