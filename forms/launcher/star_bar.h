// A bar that fills with gold as a player earns a game's stars.
#pragma once

#include "forms/widgets/stars_view.h"

class StarBar : public wxWindow
{
public:
    /// `name` is for screen readers.
    StarBar(wxWindow* parent, const wxString& name);

    void SetCount(std::size_t earned, std::size_t possible);

    /// Such as "12 / 60".
    wxString GetLabel() const override { return wxString::Format("%zu / %zu", m_earned, m_possible); }
    bool AcceptsFocus() const override { return false; }

private:
    void OnPaint(wxPaintEvent& event);

    StarPictures m_star{18};
    std::size_t m_earned = 0;
    std::size_t m_possible = 0;
};
