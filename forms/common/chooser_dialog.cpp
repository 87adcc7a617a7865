#include "forms/common/chooser_dialog.h"

#include "forms/common/messages.h"
#include "forms/common/remembered.h"
#include "games/core/files.h"
#include "games/core/game_code.h"
#include "games/core/text.h"

#include <wx/button.h>
#include <wx/choice.h>
#include <wx/imaglist.h>
#include <wx/listctrl.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

namespace
{
wxSize ThumbnailSize(const wxWindow& window)
{
    return window.FromDIP(wxSize(128, 92));
}

std::vector<std::filesystem::path> LevelFilesIn(const std::filesystem::path& folder)
{
    std::vector<std::filesystem::path> files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(folder, missing))
        if (Lowercase(PathToUtf8(entry.path().extension())) == ".txt")
            files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

bool IsSameLevel(const Choice& a, const Choice& b)
{
    if (a.level.index() != b.level.index())
        return false;
    if (const auto* shipped = std::get_if<ShippedLevel>(&a.level))
        return shipped->index == std::get<ShippedLevel>(b.level).index;
    if (const auto* generated = std::get_if<GeneratedLevel>(&a.level))
        return generated->size == std::get<GeneratedLevel>(b.level).size;
    return std::get<Level>(a.level).board == std::get<Level>(b.level).board;
}
}

ChooserDialog::ChooserDialog(wxWindow* parent, AppContext& context, const FormType& type,
                             const Choice& current)
    : wxDialog(parent, wxID_ANY, _("New Game"), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      m_context(context), m_type(type), m_palette(type.game.id, type.colors, &context.GetSettings()),
      m_levels(new wxListView(this, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                              wxLC_ICON | wxLC_SINGLE_SEL | wxLC_AUTOARRANGE | wxBORDER_THEME)),
      m_extras(new wxBoxSizer(wxVERTICAL))
{
    m_levels->SetName("levels");
    m_levels->SetMinSize(FromDIP(wxSize(720, 150)));
    AddLevels(current);

    const wxSizerFlags line = wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP);
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(m_levels, wxSizerFlags(line).Proportion(1));
    column->Add(m_extras, wxSizerFlags().Expand());
    column->Add(NewOptions(type.game.CompleteOptions(current.options)), line);
    column->Add(NewButtons(), wxSizerFlags().Expand().DoubleBorder());
    SetSizer(column);

    Bind(wxEVT_BUTTON, &ChooserDialog::OnPlay, this, wxID_OK);
    Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent& event) { OnPlay(event); });
    Bind(wxEVT_BUTTON, &ChooserDialog::OnOpenFile, this, wxID_OPEN);
    Bind(wxEVT_BUTTON, &ChooserDialog::OnDaily, this, wxID_FORWARD);
}

void ChooserDialog::AddLevels(const Choice& current)
{
    const GameType& game = m_type.game;
    m_levels->AssignImageList(new wxImageList(ThumbnailSize(*this).x, ThumbnailSize(*this).y, false),
                              wxIMAGE_LIST_NORMAL);
    for (const Level& level : game.ShippedLevels())
        AddEntry({{ShippedLevel{m_entries.size()}}},
                 wxString::Format("%zu. %s", m_entries.size() + 1, ToWx(level.name)), level);
    for (const Size size : game.sizes)
        AddEntry({{GeneratedLevel{size}}}, wxString::Format(_(L"Random %d × %d"), size.width, size.height),
                 game.generate(0, size));
    for (const std::filesystem::path& file : LevelFilesIn(m_context.LevelFolder(game)))
    {
        try
        {
            const Level level = ReadLevelFile(file, game.syntax);
            AddEntry({{level}, file}, ToWx(level.name), level);
        }
        catch (const InputError&)  // it is listed all the same, and choosing it tells what is wrong
        {
            AddEntry({{Level{}}, file}, ToWx(PathToUtf8(file.filename())), {});
        }
    }

    const auto isCurrent = [&](const Entry& entry) { return IsSameLevel(entry.choice, current); };
    if (const auto* opened = std::get_if<Level>(&current.level);
        opened != nullptr && std::ranges::none_of(m_entries, isCurrent))
        AddEntry({current}, ToWx(opened->name), *opened);
    const auto same = std::ranges::find_if(m_entries, isCurrent);
    const long index = same == m_entries.end() ? 0 : static_cast<long>(same - m_entries.begin());
    m_levels->Select(index);
    CallAfter([this, index] { m_levels->Focus(index); });
}

void ChooserDialog::AddEntry(Entry entry, const wxString& label, const Level& picture)
{
    const bool isDrawable = picture.board.GetSize().Area() > 0;
    const wxBitmap thumbnail = isDrawable ? Thumbnail(m_type.painter, picture, m_palette,
                                                      m_context.GetSprites(), ThumbnailSize(*this))
                                          : wxBitmap(wxImage(ThumbnailSize(*this)));
    const int image = m_levels->GetImageList(wxIMAGE_LIST_NORMAL)->Add(thumbnail);
    m_levels->InsertItem(m_levels->GetItemCount(),
                         wxControl::Ellipsize(label, wxClientDC(this), wxELLIPSIZE_END,
                                              ThumbnailSize(*this).x + FromDIP(8), wxELLIPSIZE_FLAGS_NONE),
                         image);
    m_entries.push_back(std::move(entry));
}

wxSizer* ChooserDialog::NewOptions(const Options& current)
{
    auto* grid = new wxFlexGridSizer(4, FromDIP(wxSize(10, 6)));
    grid->AddGrowableCol(1);
    grid->AddGrowableCol(3);
    const auto addLabel = [&](const wxString& text) {
        grid->Add(new wxStaticText(this, wxID_ANY, text), wxSizerFlags().CentreVertical());
    };
    for (const OptionType& option : m_type.game.options)
    {
        addLabel(Translated(option.title) + ":");
        auto* choice = new wxChoice(this, wxID_ANY);
        choice->SetName(ToWx(option.key));
        for (const OptionValue& value : option.values)
            choice->Append(Translated(value.title));
        choice->SetSelection(static_cast<int>(option.IndexIn(current)));
        grid->Add(choice, wxSizerFlags().Expand());
        m_options.push_back(choice);
    }
    addLabel(_("Or a friend's c&ode:"));
    m_code = new wxTextCtrl(this, wxID_ANY);
    m_code->SetName("code");
    grid->Add(m_code, wxSizerFlags().Expand());
    return grid;
}

wxSizer* ChooserDialog::NewButtons()
{
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(new wxButton(this, wxID_OPEN, _("Open &File...")), wxSizerFlags().Border(wxRIGHT));
    row->Add(new wxButton(this, wxID_FORWARD, _("&Daily Challenge")));
    row->AddStretchSpacer();
    auto* play = new wxButton(this, wxID_OK, _("&Play"));
    play->SetDefault();
    row->Add(play, wxSizerFlags().Border(wxRIGHT));
    row->Add(new wxButton(this, wxID_CANCEL));
    return row;
}

std::optional<Choice> ChooserDialog::Ask()
{
    PlaceWindow(*this, m_context.GetSettings(), "chooser", {800, 560});
    CentreOnParent();
    m_levels->SetFocus();
    ShowModal();
    return m_answer;
}

Options ChooserDialog::ChosenOptions() const
{
    Options options;
    for (std::size_t index = 0; index < m_options.size(); ++index)
    {
        const OptionType& option = m_type.game.options[index];
        options[option.key] =
            option.values.at(static_cast<std::size_t>(m_options[index]->GetSelection())).key;
    }
    return options;
}

void ChooserDialog::Answer(const std::function<Choice()>& makeChoice)
{
    try
    {
        Choice choice = makeChoice();
        Accept(choice);
        m_answer = std::move(choice);
        EndModal(wxID_OK);
    }
    catch (const InputError& error)
    {
        ShowProblem(this, Sentence(error.what()));
    }
}

void ChooserDialog::OnPlay(wxCommandEvent& event)
{
    Answer([&]() -> Choice {
        if (const std::string code = m_code->GetValue().utf8_string();
            !Trim(code).empty() && event.GetId() == wxID_OK)
            return ReadGameCode(m_type.game, code);
        const Entry& entry =
            m_entries.at(static_cast<std::size_t>(std::max(0L, m_levels->GetFirstSelected())));
        if (entry.file.empty())
            return {entry.choice.level, ChosenOptions()};
        return {LoadPlayableLevel(m_type.game, entry.file), ChosenOptions()};
    });
}

void ChooserDialog::OnOpenFile(wxCommandEvent& /*event*/)
{
    if (const auto file = AskLevelFile(this))
        Answer([&] { return Choice{LoadPlayableLevel(m_type.game, *file), ChosenOptions()}; });
}

void ChooserDialog::OnDaily(wxCommandEvent& /*event*/)
{
    Answer([&] { return DailyChoice(m_type.game, Today()); });
}

std::optional<std::filesystem::path> AskLevelFile(wxWindow* parent)
{
    return AskFileToOpen(parent, _("Open Level"), {_("Levels"), "txt"});
}
