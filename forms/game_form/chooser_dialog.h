// The New Game dialog: levels as thumbnails, the game's options, a file, a code or the daily challenge.
#pragma once

#include "forms/game_form/form_type.h"
#include "forms/widgets/app_context.h"

#include <wx/dialog.h>

class LevelGallery;
class wxChoice;
class wxTextCtrl;

class ChooserDialog : public wxDialog
{
public:
    ChooserDialog(wxWindow* parent, AppContext& context, const FormType& type, const Choice& current);

    /// None if the dialog was cancelled.
    std::optional<Choice> Ask();

protected:
    /// For a game that asks for more. Call it before Ask.
    wxSizer& ExtraControls() { return *m_extras; }

    /// Throws InputError to refuse the dialog's answer and keep it open.
    virtual void Accept(const Choice& /*choice*/) {}

    Options ChosenOptions() const;
    /// An option's label is the sibling before it.
    wxChoice& OptionControl(const std::string& key) const;
    /// Takes an option and its label out of the shared grid, for the game to place them itself.
    wxChoice& TakeOption(const std::string& key);

private:
    void OnPlay(wxCommandEvent& event);
    void OnOpenFile(wxCommandEvent& event);
    void OnOption(wxCommandEvent& event);
    void OnDaily(wxCommandEvent& event);

    void PlaySelected();
    wxSizer* NewOptions(const Options& current);
    wxSizer* NewButtons();
    void Answer(const std::function<Choice()>& makeChoice);

    AppContext& m_context;
    const FormType& m_type;
    LevelGallery* m_levels;
    std::vector<wxChoice*> m_options;
    wxSizer* m_extras;
    wxTextCtrl* m_code = nullptr;
    std::optional<Choice> m_answer;
};

std::optional<std::filesystem::path> AskLevelFile(wxWindow* parent, const GameType& game);
