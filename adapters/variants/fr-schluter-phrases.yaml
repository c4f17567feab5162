description: fr-schluter, with its marks carried up to the phrases, as in VN_finite and PP_rel.
first: fr-schluter
phrases:
  - {label: VN, child: V_finite, to: VN_finite}
  - {label: VN, child: V_inf, to: VN_inf}
  - {label: VN, child: V_part, to: VN_part}
  - {label: NP, child: PRO_rel, to: NP_rel}
  - {label: NP, child: PRO_int A_int AP_int, to: NP_int}
  - {label: PP, child: PRO_rel P+PRO_rel NP_rel, to: PP_rel}
  - {label: PP, child: PRO_int NP_int, to: PP_int}
  - {label: AP, child: A_int, to: AP_int}
  - {label: AdP, child: ADV_int, to: AdP_int}
