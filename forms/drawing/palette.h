// The colours of a game that its Color menu sets.
#pragma once

#include "forms/play/settings.h"
#include "games/core/support/message.h"

#include <span>
#include <wx/colour.h>

/// A game declares each as a constant, and its painter asks the palette by that.
struct ColorPart
{
    std::string_view key;  ///< Stored, so it never changes.
    Phrase label;
    std::string_view defaultColor;  ///< "#RRGGBB"
    Phrase group;                   ///< The submenu, if there is one.
};

class Palette
{
public:
    /// With no settings, the colours are the default ones and changes are not remembered.
    Palette(std::string game, std::span<const ColorPart> parts, Settings* settings);

    const wxColour& operator[](const ColorPart& part) const { return m_colors.at(part.key); }
    /// For a part whose default differs from level to level: `own` holds unless the player has picked a
    /// colour.
    wxColour ChosenOr(const ColorPart& part, std::string_view own) const;
    void Set(const ColorPart& part, const wxColour& color);

private:
    std::string SettingOf(const ColorPart& part) const { return m_game + ".color." + std::string(part.key); }

    std::string m_game;
    Settings* m_settings;
    std::map<std::string_view, wxColour> m_colors;
};

/// The dark colour around every field.
wxColour SurroundColor();
/// The gold of whatever asks for attention.
wxColour HighlightColor();
