#include "core/explain/tested_pair.hpp"

#include "core/explain/wording.hpp"

namespace hitlab {
namespace {

/// In pixels, and more than resting bodies are kept apart.
constexpr double pressed_depth = 0.03;

Subject at(Subject subject, const Pose& pose) {
    subject.body.pose = pose;
    return subject;
}

std::string when(double time) { return "t = " + num(time); }

std::string gap_between(const Subject& a, const Subject& b) { return num(gap(a.body, b.body).distance); }

void add_sequel(std::vector<LiveTest::Line>& lines, const char* letter, const Way& way, const Pose& after) {
    if (way.diversion == Diversion::none) return;
    const std::string numbers = way.diversion == Diversion::pushed
                                    ? "by " + num(length(after.position - way.tested.position))
                                : way.diversion == Diversion::teleported ? "at " + wording::place(after.position)
                                                                         : "at " + when(way.contact_time);
    lines.push_back({fmt::format("then {} is {}", letter, diversion_name(way.diversion)), numbers});
}

/// What moved them afterwards.
std::vector<LiveTest::Line> sequel_of(const TestedPair& pair) {
    std::vector<LiveTest::Line> lines;
    if (!pair.account.said_hit() || pair.account.resting) return lines;
    add_sequel(lines, "A", pair.account.a, pair.a_after);
    add_sequel(lines, "B", pair.account.b, pair.b_after);
    return lines;
}

/// The last word on a plain test, where that alone would not come to the run's verdict. Otherwise it is empty.
std::string ending_of(const TestedPair& pair, const Detection& detection) {
    const Account& account = pair.account;
    if (hits(pair.a, pair.b, detection)) return {};
    if (account.judgement.tunnelled) {
        return fmt::format(
            "The verdict is no hit, and that is a miss: the true shapes are {} px apart here, but they met between the "
            "two ticks, at {}.",
            gap_between(pair.a, pair.b), when(account.time));
    }
    if (!account.said_hit() || (!account.resting && !pair.met_on_the_way())) return {};
    const char* verdict = account.judgement.verdict == Verdict::hit ? "a hit" : "a false hit";
    if (account.resting) {
        return fmt::format(
            "This plain test finds no overlap, as resting bodies are kept a hair apart. They bear on each other, so "
            "the run’s verdict is {}.",
            verdict);
    }
    return fmt::format(
        "This plain test finds no overlap at {}, the very instant of contact. The sweep looks along the whole way, so "
        "the run’s verdict is {}.",
        when(account.time), verdict);
}

Explanation with_ending(Explanation explanation, const std::string& ending, const std::string& sequel) {
    explanation.slide = [slide = explanation.slide, last = explanation.size - 1, ending, sequel](std::size_t index) {
        Slide made = slide(index);
        if (index == last) made.sentence = (ending.empty() ? made.sentence : ending) + sequel;
        return made;
    };
    return explanation;
}

/// The straight stretch on which two bodies met, continued to the end of the tick.
struct Stretch {
    Subject a;
    Motion a_motion;
    Subject b;
    Motion b_motion;
};

Stretch last_stretch(const TestedPair& pair) {
    const Account& account = pair.account;
    const double stretch = (1 - account.since) / (account.time - account.since);
    const auto motion = [&](const Pose& from, const Pose& to) {
        return Motion{(to.position - from.position) * stretch, (to.angle - from.angle) * stretch};
    };
    return {at(pair.a, account.a_since), motion(account.a_since, account.a_pose), at(pair.b, account.b_since),
            motion(account.b_since, account.b_pose)};
}

}  // namespace

TestedPair::TestedPair(const Account& told, const Subject& a_now, const Subject& b_now, const Detection& settings)
    : account(told),
      a(at(a_now, told.said_hit() ? told.a_pose : told.a.tested)),
      b(at(b_now, told.said_hit() ? told.b_pose : told.b.tested)),
      a_after(a_now.body.pose),
      b_after(b_now.body.pose),
      detection(settings) {}

bool TestedPair::met_on_the_way() const {
    return account.swept && account.said_hit() && !account.resting && (account.time < 1 || !hits(a, b, detection));
}

Topic TestedPair::topic() const {
    return met_on_the_way() && account.time > account.since ? Topic::sweep : topic_for(a, b, detection);
}

Verdict TestedPair::verdict_in(Mode mode) const {
    Detection method = detection;
    method.mode = mode;
    if (topic() == Topic::sweep) {
        const Stretch last = last_stretch(*this);
        return verdict_of(first_hit(last.a, last.a_motion, last.b, last.b_motion, method).has_value(),
                          sweep(last.a.body, last.a_motion, last.b.body, last.b_motion, method.touching).has_value());
    }
    Subject pressed = b;
    if (account.resting || met_on_the_way()) {
        // They are kept a hair apart, where no plain test could see that they bear on each other.
        const Gap between = gap(a.body, b.body);
        pressed.body.pose.position += normalized(between.on_a - between.on_b, {}) * pressed_depth;
    }
    const Verdict here = verdict_of(hits(a, pressed, method), is_hit(relate(a.body, pressed.body), method.touching));
    return here == Verdict::no_hit && account.judgement.tunnelled ? Verdict::miss : here;
}

LiveTest TestedPair::card(bool with_region) const {
    const CertaintyScope scope;
    LiveTest test;
    if (account.resting) {
        test.title = method_name(detection);
        test.lines = {{"they bear on each other", "as last tick", true}};
    } else if (met_on_the_way()) {
        test.title = "Sweep";
        const Gap between = gap(a.body, b.body);
        test.lines = {{"they meet on the way", "at " + when(account.time), true}};
        if (account.judgement.verdict == Verdict::hit) test.lines.push_back({"contact", wording::place(between.on_a)});
        if (account.judgement.verdict != Verdict::hit) test.lines.push_back({"true gap", num(between.distance)});
    } else {
        test = live_test(a, b, detection, with_region);
        const bool hit_here = test.verdict == Verdict::hit || test.verdict == Verdict::false_hit;
        if (account.judgement.tunnelled)
            test.lines.push_back({"met between two ticks", "unseen, at " + when(account.time), true});
        if (account.said_hit() && !hit_here) test.lines.push_back({"hit as it was last tested", "", true});
        if (!account.said_hit() && hit_here) test.lines.push_back({"put here after the test", "tested next tick"});
    }
    test.verdict = account.judgement.verdict;
    test.resting = account.resting;
    test.certain = account.judgement.certain && scope.certain();
    if (!test.certain) test.lines.push_back({"the work ran out", "so this may be wrong"});
    for (LiveTest::Line& line : sequel_of(*this)) test.lines.push_back(std::move(line));
    return test;
}

Explanation TestedPair::explain(Topic topic, Motion a_motion, Motion b_motion) const {
    std::string sequel;
    for (const LiveTest::Line& line : sequel_of(*this))
        sequel += fmt::format(" T{} {}.", line.claim.substr(1), line.numbers);
    if (!account.judgement.certain) sequel += " The work allowed for one test ran out, so the verdict is uncertain.";
    if (topic != Topic::sweep) {
        const Detection method = detection_for(topic, detection);
        return with_ending(explain_test(a, b, method), ending_of(*this, method), sequel);
    }
    const bool past = (met_on_the_way() || account.judgement.tunnelled) && account.time > account.since;
    if (!past) return explain_sweep(at(a, a_after), a_motion, at(b, b_after), b_motion, detection);
    const Stretch last = last_stretch(*this);
    return with_ending(explain_sweep(last.a, last.a_motion, last.b, last.b_motion, detection, true), {}, sequel);
}

std::string_view diversion_name(Diversion diversion) {
    constexpr std::array<std::string_view, 4> names{"", "deflected", "pushed out", "respawned"};
    return names[static_cast<std::size_t>(diversion)];
}

}  // namespace hitlab
