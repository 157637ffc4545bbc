"""SSH to the consoles of live labs."""

import warnings

# Importing asyncssh draws these from cryptography, onto the user's terminal. No DSA key is used here.
warnings.filterwarnings("ignore", "DSA is deprecated", module=r"asyncssh\.")
