/* Linked into every C and C++ bot, so that an answer arrives even if the bot does not flush it. */

#include <stdio.h>

__attribute__((constructor)) static void jokenpoUnbufferOutput(void)
{
    setvbuf(stdout, NULL, _IONBF, 0);
}
