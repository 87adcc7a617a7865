// The form of each game.
#pragma once

#include <vector>

struct FormType;

std::vector<const FormType*> AllForms();
