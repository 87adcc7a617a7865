// formcade: the program with windows.
#include "forms/app/app.h"
#include "forms/app/catalogue.h"

int main(int count, char** words)
{
    return RunFormcade(count, words, AllForms());
}
