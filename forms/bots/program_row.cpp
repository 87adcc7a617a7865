#include "forms/bots/program_row.h"

#include "forms/bots/program_editor.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/commands.h"
#include "forms/widgets/messages.h"
#include "games/core/support/files.h"
#include "games/core/support/resources.h"
#include "games/core/support/text.h"

#include <fstream>
#include <wx/cmdline.h>
#include <wx/filedlg.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>
#include <wx/toplevel.h>

namespace
{
std::string_view StarterOf(const GameType& game)
{
    return ResourceAt("res/starters/" + game.id + ".py");
}

/// The last word that is a file's whole path, as in `node C:\bots\anna.js`. Empty if there is none.
std::filesystem::path FileInCommand(const std::string& command)
{
    std::filesystem::path found;
    for (const wxString& word : wxCmdLineParser::ConvertStringToArgs(ToWx(command)))
        if (std::error_code ignored;
            ToPath(word).is_absolute() && std::filesystem::is_regular_file(ToPath(word), ignored))
            found = ToPath(word);
    return found;
}
}

ProgramRow::ProgramRow(wxWindow* parent, Settings& settings, std::function<void()> onChosen)
    : PlainPanel(parent), m_settings(settings), m_onChosen(std::move(onChosen))
{
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(new wxStaticText(this, wxID_ANY, _("&Program:")),
             wxSizerFlags().CentreVertical().Border(wxRIGHT));
    m_box = new wxTextCtrl(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxTE_PROCESS_ENTER,
                           wxDefaultValidator, "program");
    row->Add(m_box, wxSizerFlags(1).CentreVertical());
    for (const auto& [label, act] : {std::pair(_("&Choose..."), &ProgramRow::AskForFile),
                                     {_("&New Bot..."), &ProgramRow::WriteStarter},
                                     {_("&Edit"), &ProgramRow::OpenInEditor}})
        row->Add(NewCommandButton(this, label, std::bind_front(act, this)),
                 wxSizerFlags().CentreVertical().Border(wxLEFT));
    SetSizer(row);
    NameAfterLabels(*this);
    m_box->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { m_settings.Set(Setting(), Typed()); });
    m_box->Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) { m_onChosen(); });
}

void ProgramRow::SetGame(const GameType& game)
{
    m_game = &game;
    m_box->ChangeValue(ToWx(m_settings.Get(Setting()).value_or("")));
    m_box->SetInsertionPointEnd();
}

void ProgramRow::Take(const std::filesystem::path& file)
{
    m_box->SetValue(ToWx(PathToUtf8(file)));
    m_box->SetInsertionPointEnd();
    m_onChosen();
}

std::string ProgramRow::Typed() const
{
    return std::string(Trim(m_box->GetValue().utf8_string()));
}

std::filesystem::path ProgramRow::File() const
{
    std::error_code ignored;
    return std::filesystem::is_regular_file(PathFromUtf8(Typed()), ignored) ? PathFromUtf8(Typed())
                                                                            : FileInCommand(Typed());
}

Entrant ProgramRow::GetEntrant() const
{
    if (IsEmpty())
        throw InputError(
            Message("there is no program yet. Click New Bot to write one, or Choose if you have one"));
    const std::filesystem::path file = File();
    if (file.empty() && ExtensionOf(PathFromUtf8(Typed())) == "py" &&
        (PathFromUtf8(Typed()).is_absolute() || SplitWords(Typed()).size() == 1))
        throw InputError(Message("there is no file %s. Click Choose to find it", Typed()));
    const PlayerName name(
        Printable(file.empty() ? Typed() : PathToUtf8(file.stem()), PlayerName::kLongest - 1));
    // Explorer's Copy as Path puts it in quotation marks.
    const bool isOnlyFile = PathToUtf8(file) == Typed() || '"' + PathToUtf8(file) + '"' == Typed();
    return {name, isOnlyFile ? ProgramInFile(file) : Program{Typed(), file.parent_path()}};
}

const GameType* ProgramRow::StartersGame(const GameTypes& games) const
{
    std::string first;
    std::getline(std::ifstream(File()), first);
    const auto game = std::ranges::find(games, Trim(first), [](const GameType* each) {
        const std::string_view starter = StarterOf(each->PlayedByPrograms());
        return starter.substr(0, starter.find('\n'));
    });
    return game == games.end() ? nullptr : *game;
}

void ProgramRow::AskForFile()
{
    // An executable has no extension on Linux, so every file is on offer.
    wxFileDialog dialog(this, _("Choose a Program"), ToWx(PathToUtf8(File().parent_path())), {},
                        wxFileSelectorDefaultWildcardStr, wxFD_OPEN | wxFD_FILE_MUST_EXIST);
    if (dialog.ShowModal() == wxID_OK)
        Take(ToPath(dialog.GetPath()));
}

void ProgramRow::WriteStarter()
{
    const auto file =
        AskFileToSave(this, _("New Bot"), {_("Python programs"), {"py"}}, ToWx(m_game->id + "_bot"));
    if (!file)
        return;
    WriteFile(*file, StarterOf(*m_game));
    Take(*file);
}

void ProgramRow::OpenInEditor()
{
    if (ExtensionOf(File()) != "py")
        throw InputError(
            Message("only a Python program can be edited from here. Click New Bot to write one"));
    ProgramEditor::Present(m_settings, File(), std::exchange(m_faultyLine, std::nullopt),
                           [this, file = File()] {
                               wxGetTopLevelParent(this)->Raise();
                               if (file == File())
                                   m_onChosen();
                               else
                                   Take(file);
                           });
}
