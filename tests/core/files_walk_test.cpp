#include "core/edit/copies.h"
#include "core/io/formats.h"
#include "core/io/project/orrery_format.h"
#include "core/io/project/recovery_copy.h"
#include "tests/support/clipboard.h"
#include "tests/support/parts.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QTemporaryDir>

#include <random>

namespace orrery {

namespace {

/// Works on a project and its files at random, and keeps its own account of what each node and step should show.
class FilesWalk {
public:
    explicit FilesWalk(unsigned seed) : random_(seed) {
        qputenv("XDG_DATA_HOME", folder_.filePath("data").toUtf8());
        import();
        saveElsewhere();
        reopen();
    }

    void takeStep() {
        using Action = std::pair<const char*, void (FilesWalk::*)()>;
        static const std::vector<Action> actions{{"import", &FilesWalk::import},
                                                 {"import", &FilesWalk::import},
                                                 {"own", &FilesWalk::importOwn},
                                                 {"step", &FilesWalk::addLessonStep},
                                                 {"paste", &FilesWalk::copyAndPaste},
                                                 {"undo", &FilesWalk::undo},
                                                 {"redo", &FilesWalk::redo},
                                                 {"change", &FilesWalk::changeOriginal},
                                                 {"delete", &FilesWalk::deleteOriginal},
                                                 {"move", &FilesWalk::moveProject},
                                                 {"save", &FilesWalk::save},
                                                 {"save-as", &FilesWalk::saveElsewhere},
                                                 {"reopen", &FilesWalk::reopen},
                                                 {"crash", &FilesWalk::crash}};
        const auto [name, action] = actions[below(std::ssize(actions))];
        trail << name;
        (this->*action)();
        refresh();
        check(document_.scene(), steps(), files_.library(), account());
    }

    QStringList trail;
    QStringList faults;

private:
    static constexpr int originalCount = 3;

    /// The folder of the part that each node and each step was given.
    struct Account {
        std::vector<QString> nodes;
        std::vector<QString> steps;
    };

    int below(std::ptrdiff_t count) { return static_cast<int>(random_() % count); }
    QString newFolder() { return folder_.filePath(QStringLiteral("project %1").arg(++count_)); }
    QString projectPath() const { return home_ + "/a.orrery"; }
    QString anyOriginal() { return folder_.filePath(QStringLiteral("cad %1").arg(below(originalCount))); }
    const std::vector<LessonStep>& steps() { return document_.lessonEditor().steps(); }
    const Account& account() { return accounts_[document_.history().index()]; }
    NodeId firstNode() const { return document_.scene().children(worldId).front(); }
    Place end() const { return {worldId, static_cast<int>(document_.scene().children(worldId).size())}; }

    void expect(bool holds, const QString& what) {
        if (!holds) {
            faults << what;
        }
    }

    void write(const QString& part) { writePart(part, onDisk_[part] = ++lastNumber_); }

    QString existingOriginal() {
        const QString part = anyOriginal();
        if (!onDisk_.contains(part)) {
            write(part);
        }
        return part;
    }

    /// It comes just before the edit.
    void record(std::vector<QString> Account::* list, QString part) {
        accounts_.resize(document_.history().index() + 1);
        accounts_.push_back(accounts_.back());
        (accounts_.back().*list).push_back(std::move(part));
    }

    void addNode(const QString& part, const QString& folder) {
        record(&Account::nodes, part);
        document_.insert("", end(), {nodeOfPart(document_.newId(), folder)});
    }

    void import() {
        const QString part = existingOriginal();
        addNode(part, part);
        refresh();
    }

    /// From inside the project's folder, where it stays.
    void importOwn() {
        const QString part = QStringLiteral("own %1").arg(++count_);
        writePart(home_ + u'/' + part, shown_[part] = ++lastNumber_);
        addNode(part, home_ + u'/' + part);
    }

    void addLessonStep() {
        const QString part = existingOriginal();
        std::vector<LessonStep> longer = steps();
        longer.push_back(stepToPart(firstNode(), part));
        record(&Account::steps, part);
        document_.lessonEditor().setSteps("", longer);
    }

    void copyAndPaste() {
        const int index = below(std::ssize(account().nodes));
        const QString part = account().nodes[index];
        const QByteArray text = nodesAsText(document_.scene(), {document_.scene().children(worldId)[index]},
                                            [this](const QString& path) { return files_.livePathOf(path); });
        // Where the original has gone, the new node names a copy if there is one.
        record(&Account::nodes, text.contains((part + u'/').toUtf8()) ? part : frozen(part));
        expect(pasteNodes(document_, text, end()).has_value(), "paste");
    }

    void undo() { document_.undo(); }
    void redo() { document_.redo(); }
    void changeOriginal() { write(anyOriginal()); }

    void deleteOriginal() {
        const QString part = anyOriginal();
        QDir(part).removeRecursively();
        onDisk_.erase(part);
    }

    void moveProject() {
        const QString old = std::exchange(home_, newFolder());
        expect(QDir().rename(old, home_), "rename");
    }

    /// A name for the part as it is shown now, which no change on disk reaches.
    QString frozen(const QString& part) {
        const QString name = QStringLiteral("copy %1").arg(++count_);
        shown_[name] = shown_.at(part);
        return name;
    }

    void save() {
        const Result<QStringList> warnings =
            saveProject({.project = {document_.scene(), {}, steps()}, .path = projectPath(), .files = &files_});
        expect(warnings == QStringList(), warnings ? warnings->join(u' ') : warnings.error());
        expect(!files_.hasUnsavedChanges(), "unsaved after a save");
        knownPath_ = projectPath();
        saved_ = account();
        for (std::vector<QString>* parts : {&saved_.nodes, &saved_.steps}) {
            std::ranges::transform(*parts, parts->begin(), [this](const QString& part) { return frozen(part); });
        }
        // The folder must be all that the project needs.
        const QString away = newFolder();
        QDir().rename(home_, away);
        const Project project = projectAt(away + "/a.orrery");
        for (const FileUse& use : fileUsesOf(project.scene, project.steps)) {
            expect(use.path.startsWith(away + u'/'), use.path + " is outside");
        }
        check(project.scene, project.steps, {}, saved_);
        QDir().rename(away, home_);
    }

    void saveElsewhere() {
        const QString old = std::exchange(home_, newFolder());
        QDir().mkdir(home_);
        save();
        if (!old.isEmpty() && below(2) == 0) {
            QDir(old).removeRecursively();
        }
    }

    void open(const QString& path, ProjectFiles files, Account account) {
        files_ = std::move(files);
        Reading reading = loadProject(path, files_);
        for (const Problem& problem : reading.problems) {
            faults << problem.text;
        }
        document_.reset(std::move(reading.project.value().scene), std::move(reading.project->steps));
        accounts_ = {std::move(account)};
    }

    void reopen() {
        QString path = projectPath();
        if (below(2) == 0) {
            QFile::link(projectPath(), path = newFolder() + ".orrery");
        }
        open(path, ProjectFiles(path), saved_);
        knownPath_ = projectPath();
    }

    void crash() {
        expect(RecoveryCopy()
                   .write(writeOrrery(document_.scene(), {}, steps()), {"a", knownPath_, {}}, files_)
                   .has_value(),
               "recovery");
        if (below(3) > 0) {
            below(3) > 0 ? deleteOriginal() : changeOriginal();
        }
        // The copy that was restored last is only needed until the next is there.
        if (const auto older = std::exchange(restored_, std::move(RecoveryCopy::claimOrphans().at(0)))) {
            older->discard();
        }
        open(restored_->path(), ProjectFiles(restored_->origin().path, restored_->standIns()), account());
    }

    void refresh() {
        files_.refresh(fileUsesOf(document_.scene(), steps()));
        for (const std::vector<QString>* parts : {&account().nodes, &account().steps}) {
            for (const QString& part : *parts) {
                if (onDisk_.contains(part)) {
                    shown_[part] = onDisk_.at(part);
                }
            }
        }
    }

    void checkNode(const CompiledScene& compiled, NodeId node, const QString& part) {
        const int number = shown_.at(part);
        for (const int found : {widthOf(compiled, node), redOf(compiled, node), redOf(compiled, node, 1)}) {
            expect(found == number, QStringLiteral("%1 shows %2, not %3").arg(part).arg(found).arg(number));
        }
    }

    void check(const Scene& scene, const std::vector<LessonStep>& steps, const MeshLibrary& library,
               const Account& account) {
        const std::vector<NodeId>& nodes = scene.children(worldId);
        expect(nodes.size() == account.nodes.size() && steps.size() == account.steps.size(), "counts");
        const CompiledScene compiled(scene, library);
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            checkNode(compiled, nodes[index], account.nodes.at(index));
        }
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const Scene stepped = sceneAtStep(scene, steps[index]);
            checkNode(CompiledScene(stepped, library), nodes.front(), account.steps.at(index));
        }
    }

    QTemporaryDir folder_;
    std::mt19937 random_;
    int count_ = 0;
    int lastNumber_ = 0;
    /// Where the project's folder is, and where its file was when it was last opened or saved.
    QString home_;
    QString knownPath_;
    Document document_;
    ProjectFiles files_;
    std::unique_ptr<RecoveryCopy> restored_;

    /// One for each place in the undo history.
    std::vector<Account> accounts_{1};
    Account saved_;
    std::map<QString, int> onDisk_;
    std::map<QString, int> shown_;
};

} // namespace

class FilesWalkTest : public QObject {
    Q_OBJECT

private slots:
    void noMeshOrTextureIsEverLostOrSwapped() {
        const int walks = qEnvironmentVariableIsSet("ORRERY_WALKS") ? qEnvironmentVariableIntValue("ORRERY_WALKS") : 5;
        for (int seed = 1; seed <= walks; ++seed) {
            FilesWalk walk(seed);
            for (int step = 0; step < 40 && walk.faults.isEmpty(); ++step) {
                walk.takeStep();
            }
            QVERIFY2(
                walk.faults.isEmpty(),
                qPrintable(
                    QStringLiteral("seed %1: %2 after %3").arg(seed).arg(walk.faults.value(0), walk.trail.join(u' '))));
        }
    }
};

} // namespace orrery

ORRERY_TEST(core_files_walk_test, QCoreApplication, FilesWalkTest)
#include "files_walk_test.moc"
