// The menus that game forms have in common.
#pragma once

#include "forms/common/form_type.h"

#include <wx/menu.h>

/// File, Color, Options and Help.
wxMenuBar* NewStandardMenuBar(const FormType& type);

wxMenu* NewColorMenu(const std::vector<ColorPart>& parts);
