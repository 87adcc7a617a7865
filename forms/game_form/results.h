// Words the result of a form's game, and shows it where it hides nothing.
#pragma once

#include "forms/game_form/game_field.h"
#include "forms/game_form/records.h"
#include "forms/game_form/round_guide.h"

class Results
{
public:
    Results(wxTopLevelWindow& form, GameField& field, AppContext& context, Controller& controller,
            Records& records, RoundGuide& guide);

    /// Call it after every change, so that it knows where the game has ended.
    void Follow(const Events& events);

    /// `story` is what the game has to tell beyond its headline.
    void Show(const wxString& headline, const wxString& story);
    bool IsShown() const { return m_box != nullptr; }

    /// Takes the name that has been typed, and closes the box. It stays if that name is refused, unless it
    /// `mustGo`. Returns whether it has gone.
    bool Close(bool mustGo = false);

private:
    void OnFieldClick(wxMouseEvent& event);
    wxString ScoreText() const;
    ShownStars LevelStars(const std::vector<EarnedStars>& earned) const;
    wxPoint PlaceFor(wxSize box) const;

    wxTopLevelWindow& m_form;
    GameField& m_field;
    AppContext& m_context;
    Controller& m_controller;
    Records& m_records;
    RoundGuide& m_guide;
    ResultDialog* m_box = nullptr;
    std::vector<Point> m_lastPlaces;  ///< Where things last happened.
};
