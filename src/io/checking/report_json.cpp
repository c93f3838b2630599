#include "io/checking/report_json.hpp"

#include "io/checking/case_scene.hpp"
#include "io/checking/lines.hpp"
#include "io/scene/link.hpp"

namespace hitlab::checking {
namespace {

void write_names(JsonWriter& out, const std::vector<std::string>& names) {
    out.begin_list();
    for (const std::string& name : names) out.text(name);
    out.end_list();
}

}  // namespace

std::string case_link(const Case& asked, const Settings& settings, std::string_view page) {
    return std::string(page) + write_link(check_scene({settings}, asked));
}

std::string report_json(const Report& report, const Settings& settings, std::string_view page) {
    JsonWriter out;
    out.begin_object().key("verdict").text(report.faults.empty() ? "right" : "wrong").key("cases").whole(report.cases);
    out.key("touching").text(habit_names[static_cast<std::size_t>(report.touching)]);
    if (const std::optional<ConventionFit>& fit = report.convention) {
        write_names(out.key("convention").begin_object().key("names"), fit->names);
        out.key("says").text(fit->sentence).key("explains_all").flag(fit->explains_all).end_object();
    }
    out.key("faults").begin_list();
    for (const Fault& fault : report.faults) {
        out.begin_object().key("kind").text(flaw_names[static_cast<std::size_t>(fault.flaw)]);
        write_names(out.key("causes"), fault.causes);
        out.key("says").text(fault.sentence).key("count").whole(fault.count);
        write_case(out, fault.asked, settings.query);
        write_answer(out.key("want"), fault.want, settings.query);
        write_answer(out.key("got"), fault.got, settings.query);
        out.key("link").text(case_link(fault.asked, settings, page)).end_object();
    }
    return out.end_list().end_object().take();
}

}  // namespace hitlab::checking
