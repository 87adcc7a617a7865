// formcade: the program with windows.
#include "forms/app/app.h"

int main(int count, char** words)
{
    return RunFormcade(count, words, AllForms());
}
