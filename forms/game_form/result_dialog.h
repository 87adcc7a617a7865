// The one box at the end of a game: the result, the stars, the place, the name, and what to do next.
#pragma once

#include "db/player_name.h"
#include "forms/widgets/stars_view.h"

#include <functional>
#include <optional>
#include <wx/dialog.h>

class wxStaticText;
class wxTextCtrl;

struct ResultBox
{
    wxString title = _("Save Your Score");
    wxString headline;
    wxString details;
    std::optional<MarkedStars> stars;
    /// Makes something more to show, such as a chart.
    std::function<wxWindow*(wxWindow* parent)> makeSummary;
    bool asksName = true;
    std::optional<PlayerName> name;        ///< The one that is offered.
    std::map<int, PlayerName> otherNames;  ///< By player, for the results of others in the same game.
    bool focusesName = true;  ///< If not, it takes a click or Tab to change it, so no stray key can.
    bool remembersName = true;
    wxString nextStep;  ///< The label of the button that Enter presses.
};

class ResultDialog : public wxDialog
{
public:
    enum class Step
    {
        Next,
        Table,
        Stay,
        Decline
    };

    struct Answer
    {
        Step step = Step::Stay;
        /// None if nothing is to be saved now. Unless the step is Decline, the question is then only put off.
        std::optional<PlayerName> player;
    };

    ResultDialog(wxWindow* parent, const ResultBox& box);

    /// The control that has the focus at first.
    wxWindow& FirstControl() const { return *m_firstControl; }
    Answer Ask();

private:
    void AddNameBox(wxSizer& column, const ResultBox& box);
    wxSizer* NewButtons(const ResultBox& box);
    void OnStep(Step step);

    wxTextCtrl* m_name = nullptr;
    wxWindow* m_firstControl = nullptr;
    wxStaticText* m_problem = nullptr;
    Answer m_answer;
};
