import sys

from huun_desktop.launch import main

sys.exit(main())
