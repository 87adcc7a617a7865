// The bar under a game: its few buttons, and the level's stars.
#pragma once

#include "forms/widgets/plain_panel.h"
#include "forms/widgets/stars_view.h"

class FootBar : public PlainPanel
{
public:
    explicit FootBar(wxWindow* parent);

    /// It gives the menu command with that id.
    void AddButton(int id, const wxString& label, wxDirection side);
    void ShowButton(int id, bool isShown);
    void SetStars(const ShownStars& stars) { m_stars->SetStars(stars); }

private:
    StarsView* m_stars;
};
