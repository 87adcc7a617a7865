// The one box at the end of every game: what happened, the stars, whose score it is, and what to do next.
#pragma once

#include "forms/play/scorekeeper.h"
#include "forms/widgets/stars_view.h"

#include <wx/dialog.h>

class wxTextCtrl;

struct ResultBox
{
    struct Button
    {
        int command = 0;
        wxString label;
        bool isEnabled = true;
    };

    bool isWin = false;
    wxString headline;
    wxString details;
    ShownStars stars;
    std::optional<PlayerName> player;  ///< None in a game of several people, who were named before it.
    bool isGuest = false;
    std::vector<Button> buttons;
    int likelyCommand = 0;  ///< Its button is the default one.
};

/// It is not modal, so the form's menus and its field go on working. The score has been saved before it
/// opens.
class ResultDialog : public wxDialog
{
public:
    /// Its buttons give the form's menu commands.
    ResultDialog(wxWindow& form, const ResultBox& box);

    bool Show(bool show = true) override;

    /// Empty unless another name has been typed.
    std::string TypedName() const;

private:
    void OnCharHook(wxKeyEvent& event);
    void Give(int command);
    wxSizer* NewNameRow(const ResultBox& box);
    wxSizer* NewButtons(const ResultBox& box);

    wxTextCtrl* m_name = nullptr;
    wxString m_offeredName;
    std::chrono::steady_clock::time_point m_lastStrayKey = std::chrono::steady_clock::now();
};
