#include "app/command_line.h"

#include "app/input_text.h"
#include "ui/model/lessons/lessons.h"
#include "ui/model/puzzles/chapter.h"
#include "ui/model/sets/rows/row_reader.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"
#include "ui/model/text/language.h"

#include <QFileInfo>

namespace coin {
namespace {

const QMap<QString, CommandLine::Command> verbs{{"solve", CommandLine::Command::Solve},
                                                {"check", CommandLine::Command::Check},
                                                {"table", CommandLine::Command::Table}};
const QStringList ruleOptions{"--coins", "--target", "--last-move"};
const QStringList playerOptions{"--alice", "--bob", "--first"};
const QStringList destinationOptions{"--lesson", "--step", "--puzzle", "--puzzles", "--demo"};
const QStringList valueOptions =
    ruleOptions + playerOptions + QStringList{"--puzzle", "--step", "--lang", "--player"};
const QStringList flagOptions{"--explain", "--present",    "--lesson", "--puzzles", "--demo",
                              "--desktop", "--only-given", "--help",   "-h",        "--version"};
// Qt reads these itself. It takes them with one dash or two.
const QStringList qtValueOptions{
    "display",         "geometry",           "icon",          "name",
    "platform",        "platformpluginpath", "platformtheme", "plugin",
    "qwindowgeometry", "qwindowicon",        "qwindowtitle",  "session",
    "style",           "stylesheet",         "title",         "visual"};
const QStringList qtFlagOptions{"dograb", "nograb", "reverse", "sync", "widgetcount"};

/// QCommandLineParser would take -5 for an option, and not for a negative pile.
bool isOption(const QString& argument) {
    return argument.startsWith("--") ||
           (argument.size() > 1 && argument[0] == u'-' && argument[1].isLetter());
}

template <typename Enum>
auto wordReader(const QStringList& words) {
    return [words](const QString& typed) { return static_cast<Enum>(Input::word(typed, words)); };
}

} // namespace

template <typename Read>
auto CommandLine::option(const QString& name, Read read) const
    -> std::optional<decltype(read(name))> {
    if (!has(name)) {
        return std::nullopt;
    }
    try {
        return read(options_[name]);
    } catch (const BadInput& error) {
        throw BadInput(name + ": " + error.message());
    }
}

CommandLine::CommandLine(const QStringList& arguments) {
    split(arguments);
    if (has("--help") || has("-h") || has("--version")) {
        command = has("--version") ? Command::Version : Command::Help;
        return;
    }
    if (const QString verb = words_.value(0).toLower(); verbs.contains(verb)) {
        command = verbs[verb];
        words_.removeFirst();
    }
    checkOptionsSuitCommand();
    kinds_ = {option("--alice", wordReader<GameFile::Kind>(GameFile::kindWords)),
              option("--bob", wordReader<GameFile::Kind>(GameFile::kindWords))};
    first_ = option("--first", wordReader<Player>(GameFile::playerWords));
    // It has been applied already, and is read here only to name a bad value.
    std::ignore = option("--lang", wordReader<int>(languageCodes()));
    player = option("--player", Players::checkedName);
    puzzle = option("--puzzle", [](const QString& typed) {
        return numbered(typed, Chapter::count(),
                        [](int chapter) { return Chapter::numbered(chapter).size(); });
    });
    step = option("--step", [](const QString& typed) {
        return numbered(typed, Lessons::lessonCount(), Lessons::stepCount);
    });
    readGame();
    checkDestination();
}

CommandLine::Numbered CommandLine::numbered(const QString& typed, int parts, int (*items)(int)) {
    const QStringList numbers = typed.normalized(QString::NormalizationForm_KC).split(u'.');
    if (numbers.size() != 2) {
        throw BadInput(fill(tr("“%1” is not two numbers with a point between them, like 2.3."),
                            Input::excerpt(typed)));
    }
    const auto part = static_cast<int>(Input::count(numbers[0], 1, parts));
    return {part, static_cast<int>(Input::count(numbers[1], 1, items(part)))};
}

void CommandLine::checkDestination() const {
    QStringList asked;
    for (const QString& name : options_.keys()) {
        // These two only add to another argument that says where to go.
        const bool addsToAnother = (name == "--lesson" && step) || (name == "--puzzles" && set);
        if (destinationOptions.contains(name) && !addsToAnother) {
            asked << name;
        }
    }
    if (set || editsRows) {
        asked << Input::excerpt(path);
    }
    if (asked.size() > 1) {
        throw BadInput(
            fill(tr("%1 and %2 lead to different places. Give one of them."), asked[0], asked[1]));
    }
    if (has("--demo") && words_.size() != 2) {
        throw BadInput(fill(tr("The option %1 needs the two piles, X and Y."), "--demo"));
    }
    if (has("--demo") && (kinds_.alice || kinds_.bob)) {
        throw BadInput(
            tr("A demonstration has no choice of players. Leave out --alice and --bob."));
    }
}

void CommandLine::readFile(const QString& name) {
    if (name == "-" && command == Command::Solve) {
        const InputText input = InputText::read(name);
        readRows(input.name, input.text);
        return;
    }
    Document document = loadDocument(name);
    path = name;
    if (const auto* rows = std::get_if<RowsFile>(&document)) {
        readRows(name, rows->text);
        return;
    }
    refuseRules();
    if (auto* game = std::get_if<Game>(&document)) {
        named_ = std::move(*game);
    } else {
        set = std::get<PositionSet>(std::move(document));
    }
}

void CommandLine::readRows(const QString& name, const QString& text) {
    const Rules rules = readRules();
    editsRows = command == Command::Window;
    try {
        const RowReader rows(text, rules.values(),
                             {.pile = maxPile,
                              .rows = editsRows ? SetDraft::mostRows : maxPile,
                              .onlySolved = !editsRows});
        if (!editsRows) {
            set = {.title = {},
                   .rules = rules,
                   .task = Task::Call,
                   .positions = rows.positions(false)};
            remarks = rows.skipped() + rows.headings();
        }
    } catch (const UncertainRows& error) {
        if (!editsRows) { // The editor will ask.
            throw BadInput(name + ": " + error.message());
        }
    } catch (const BadInput& error) {
        throw BadInput(name + ": " + error.message());
    }
    if (editsRows) {
        refuseRules();
    }
}

void CommandLine::refuseRules() const {
    for (const QString& name : ruleOptions) {
        if (has(name)) {
            throw BadInput(fill(tr("The option %1 needs the two piles, X and Y."), name));
        }
    }
}

void CommandLine::split(const QStringList& arguments) {
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        const QString& argument = arguments[index];
        if (argument == "--") {
            words_ += arguments.sliced(index + 1);
            return;
        }
        const QString name = argument.section(u'=', 0, 0);
        const QString bare = name.mid(name.startsWith("--") ? 2 : 1);
        if (!isOption(argument)) {
            words_ << argument;
        } else if (qtValueOptions.contains(bare) || qtFlagOptions.contains(bare)) {
            qtOption_ = name;
            if (name == argument && qtValueOptions.contains(bare)) {
                ++index; // Its value is the next argument.
            }
        } else if (flagOptions.contains(argument)) {
            options_[argument] = QString();
        } else if (!valueOptions.contains(name)) {
            throw BadInput(fill(tr("The option “%1” is unknown. The options are: %2."),
                                Input::excerpt(argument), (valueOptions + flagOptions).join(", ")));
        } else if (name != argument) {
            options_[name] = argument.section(u'=', 1);
        } else if (index + 1 < arguments.size() && !isOption(arguments[index + 1])) {
            ++index;
            options_[name] = arguments[index];
        } else {
            throw BadInput(fill(tr("The option %1 needs a value; --help lists them."), name));
        }
    }
}

QStringList CommandLine::allowedOptions() const {
    QStringList allowed = ruleOptions + QStringList{"--lang"};
    if (command == Command::Window) {
        allowed +=
            playerOptions + destinationOptions + QStringList{"--present", "--desktop", "--player"};
    } else if (command == Command::Solve) {
        allowed << "--explain";
    } else if (command == Command::Check) {
        allowed << "--only-given";
    }
    return allowed;
}

void CommandLine::checkOptionsSuitCommand() const {
    const QStringList allowed = allowedOptions();
    QStringList given = options_.keys();
    if (command != Command::Window && !qtOption_.isEmpty()) {
        given.prepend(qtOption_);
    }
    for (const QString& name : given) {
        if (!allowed.contains(name)) {
            throw BadInput(fill(tr("The option %1 does not go with this command, which takes: %2."),
                                name, allowed.join(", ")));
        }
    }
}

Rules CommandLine::readRules() const {
    const Rules classic = Rules::classic();
    const auto readTarget = [](const QString& typed) { return Input::count(typed, 1, maxValue); };
    return Input::rules(option("--coins", Input::coinValues).value_or(classic.values()),
                        option("--target", readTarget).value_or(classic.target()),
                        option("--last-move", wordReader<Ending>(GameFile::endingWords))
                            .value_or(classic.ending()));
}

bool CommandLine::namesOneFile() const {
    if (words_.size() != 1 || command == Command::Table) {
        return false;
    }
    // A lone word that passes none of these tests is taken for a pile, with the second pile
    // missing.
    const QString& word = words_.first();
    const bool hasLetter = std::ranges::any_of(word, [](QChar c) { return c.isLetter(); });
    const bool isStandardInput = word == "-" && command == Command::Solve;
    return hasLetter || isStandardInput || word.contains(u'/') || QFileInfo::exists(word);
}

void CommandLine::readGame() {
    const QString word = words_.value(0);
    if (command == Command::Check) {
        check = {.paths = words_.isEmpty() ? QStringList{"-"} : words_,
                 .rules = readRules(),
                 .onlyGiven = has("--only-given")};
    } else if (words_.size() == 2) {
        const Count most = command == Command::Solve ? maxPile : maxTablePile;
        const Coins piles{Input::count(words_[0], 0, most), Input::count(words_[1], 0, most)};
        named_ = {Match(readRules(), piles, first_.value_or(Player::Alice))};
    } else if (namesOneFile()) {
        readFile(word);
    } else if (!words_.isEmpty() || command != Command::Window) {
        throw BadInput(fill(command == Command::Table
                                ? tr("Give two piles, X and Y, not “%1”; --help shows how.")
                                : tr("Give two piles or one file, not “%1”; --help shows how."),
                            Input::excerpt(words_.join(u' '))));
    } else {
        refuseRules();
    }
    if (named_ && first_ && *first_ != named_->match.first() && named_->match.recorded() > 0) {
        throw BadInput(fill(tr("--first cannot change “%1”, which has moves already."), word));
    }
}

Game CommandLine::game(const Game& resumed) const {
    Game game = named_.value_or(resumed);
    if (first_ && *first_ != game.match.first()) {
        game = game.restarted(*first_);
    }
    for (const Player seat : bothPlayers) {
        if (const std::optional<GameFile::Kind> kind = kinds_[seat]) {
            game.seats[seat].computer = GameFile::levelOf(*kind);
        }
    }
    return game;
}

std::optional<QString> CommandLine::languageIn(const QStringList& arguments) {
    std::optional<QString> typed;
    for (qsizetype index = 0; index < arguments.size() && arguments[index] != "--"; ++index) {
        const QString& argument = arguments[index];
        if (argument == "--lang") {
            typed = arguments.value(index + 1);
        } else if (argument.startsWith("--lang=")) {
            typed = argument.section(u'=', 1);
        }
    }
    if (!typed) {
        return std::nullopt;
    }
    try {
        return languageCodes()[Input::word(*typed, languageCodes())];
    } catch (const BadInput&) {
        return std::nullopt; // The full reading names the fault.
    }
}

QString CommandLine::help() {
    const QString usage = tr(R"(Usage:
  coin-game [X Y [RULES] | FILE] [--alice KIND] [--bob KIND] [--first alice|bob]
            [--player NAME] [--present] [--lang LANG] open the window
  coin-game X Y [RULES] --demo [--first alice|bob]    demonstrate who wins, and why
  coin-game --puzzle C.N | --puzzles                  open puzzle N of chapter C, or their list
  coin-game --step L.S | --lesson                     open step S of lesson L, or resume lesson 1
  coin-game SET [--puzzles]                           open a set as it was saved, or as puzzles
  coin-game ROWS                                      edit rows as a set
  coin-game solve (X Y [RULES] | FILE) [--explain]    print the winner: Alice or Bob
  coin-game solve SET [--explain]                     print each position's winner, one a line
  coin-game solve ROWS [RULES] [--explain]            print each row's winner, one a line
  coin-game check [OUTPUT] [RULES]                    mark a program's winners for all piles from 1 to 100
  coin-game check FOLDER [RULES]                      mark a class: a tab-separated line for each file
  coin-game check OUTPUT OUTPUT... [RULES]            the same for these files
  coin-game check --only-given [ROWS] [RULES]         mark just these rows of x, y and winner
  coin-game table X Y [RULES]                         print every winner from 0,0 to X,Y as CSV
  coin-game --help | --version

X and Y are the sizes of the piles: 0 to 10,000, or to 10^18 for solve and check.
FILE is a .coingame file, and SET a .coinset file.
ROWS is a CSV or text file with two piles to a row. For solve and check, - is
standard input, which check also reads when no file is named.
With no arguments, the window opens where it was left.

RULES  --coins A,B              the coin values, 1 to 1,000 (75,10)
       --target T               what a turn takes, 1 to 1,000 (115)
       --last-move wins|loses   the ending (wins)
NAME   the player to play as, who is added if new
KIND   human, computer (plays perfectly), easy or medium
LANG   %1

Exit status: 0 done, 2 bad input, 1 a wrong or missing answer in check, or anything else.
)");
    return fill(usage, languageCodes().join(", "));
}

} // namespace coin
