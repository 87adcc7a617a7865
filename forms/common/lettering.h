// The bold text that is written on a field.
#pragma once

#include "forms/common/picture.h"

#include <wx/font.h>

/// `height` is that of a line, in pixels.
wxFont BoldFont(int height);

/// One line, on a clear ground.
Picture LetteringOf(const wxString& text, int height, const wxColour& color);
