// Runs the kernel as a program, so that sanitizers can watch it. Requests come on standard input
// and replies go to standard output, each as its length and then its numbers.
#include <stdio.h>

#include "../../pnp/kernel/c/mailbox.h"

int main(void) {
    int32_t *mailbox = mailbox_address();
    int32_t length;
    while (fread(&length, sizeof length, 1, stdin) == 1) {
        require(0 <= length && length <= MAILBOX);
        require(fread(mailbox, sizeof *mailbox, (size_t)length, stdin) == (size_t)length);
        length = answer();
        fwrite(&length, sizeof length, 1, stdout);
        fwrite(mailbox, sizeof *mailbox, (size_t)length, stdout);
        fflush(stdout);
    }
    return 0;
}
