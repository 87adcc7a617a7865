// formcade: the program with windows.
#include "forms/app/app.h"

int main(int count, char** words)
{
    wxDisableAsserts();  // they are for the tests; a player can do nothing about one
    return RunFormcade(count, words, AllForms());
}
