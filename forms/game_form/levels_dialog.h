// The Levels dialog: the gallery, the game's other ways to play, and More.
#pragma once

#include "forms/game_form/level_gallery.h"

#include <wx/dialog.h>

class wxStaticText;

class LevelsDialog : public wxDialog
{
public:
    enum class Purpose
    {
        Play,
        Pick  ///< One level for something else, so no run through them all is offered.
    };

    LevelsDialog(wxWindow* parent, AppContext& context, const FormType& type, const Choice& current,
                 Purpose purpose = Purpose::Play);

    /// None if the dialog was cancelled.
    std::optional<Choice> Ask();

private:
    wxSizer* NewButtons(Purpose purpose);
    wxWindow* NewOpponents(const Ladder& ladder);
    void AddWay(wxSizer& row, const WayToPlay& way, Purpose purpose);
    void ShowSelection();
    void Answer(std::optional<Choice> choice);

    AppContext& m_context;
    const FormType& m_type;
    Choice m_current;  ///< With every option, and for one level.
    LevelGallery* m_gallery;
    wxStaticText* m_name;
    StarsView* m_stars;
    std::optional<Choice> m_answer;
};
