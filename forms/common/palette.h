// The colours of a game that its Color menu sets.
#pragma once

#include "forms/common/settings.h"

#include <wx/colour.h>

struct ColorPart
{
    std::string key;    ///< Stored, so it never changes.
    std::string group;  ///< The submenu, if there is one.
    std::string label;
    std::string usual;  ///< "#RRGGBB"
};

class Palette
{
public:
    /// With no settings, the colours are the usual ones and changes are not remembered.
    Palette(std::string game, const std::vector<ColorPart>& parts, Settings* settings);

    const wxColour& operator[](std::string_view key) const;
    void Set(const ColorPart& part, const wxColour& color);

private:
    std::string SettingOf(const ColorPart& part) const { return m_game + ".color." + part.key; }

    std::string m_game;
    Settings* m_settings;
    std::map<std::string, wxColour, std::less<>> m_colors;
};

/// The dark colour around every field.
wxColour SurroundColor();
