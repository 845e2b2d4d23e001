apiVersion: addonctl.dev/v1
kind: Package
name: trivy-operator
description: Scans workloads for vulnerabilities and bad settings, and keeps the reports as custom resources
namespace: trivy-system
detect:
  images: [ghcr.io/aquasecurity/trivy-operator, docker.io/aquasec/trivy-operator]
  charts: [trivy-operator]
checked: "2026-08-22"
upstream:
  helm: {repo: https://aquasecurity.github.io/helm-charts, chart: trivy-operator}
common:
  # https://github.com/aquasecurity/trivy-operator/blob/v0.32.0/docs/getting-started/installation/upgrade.md
  notes: Upstream promises no upgrade in place. Its guide says to uninstall the old version first.
  manifests:
    helm: {repo: https://aquasecurity.github.io/helm-charts, chart: trivy-operator}
series:
  - version: "0.1"
    provides:
      - aquasecurity.github.io/v1alpha1: [ClusterConfigAuditReport, ConfigAuditReport, ExposedSecretReport, VulnerabilityReport]
    releases:
      - {version: 0.1.0, chartVersion: 0.1.0, digest: 5b10490ef735a820ed52bc5b112953ec904494f4bab0e248327f9096d393e5d9}
      - {version: 0.1.3, chartVersion: 0.1.3, digest: b3705ea9c50f0972f38971c3195a3c091fa3b96d132d3aefbf08050506386681, provides: [{aquasecurity.github.io/v1alpha1: [ClusterConfigAuditReport, ClusterRbacAssessmentReport, ConfigAuditReport, ExposedSecretReport, RbacAssessmentReport, VulnerabilityReport]}]}
      - {version: 0.1.4, chartVersion: 0.1.4, digest: 039618ec0873a20c479b66c05e926a05c8d06fbb42ed360a7eae3fde60c74080}
      - {version: 0.1.5, chartVersion: 0.1.5, digest: a287377d8f87357ab57efb6985072f5120e7b9abd611566d7cba2943fbfdf555}
      - {version: 0.1.6, chartVersion: 0.1.6, digest: 37bade9f797582e2c5e530ce5ca4d8e433c9f2cc621f7a4121faa9e166ab8075}
      - {version: 0.1.7, chartVersion: 0.1.7, digest: 200bbb4e1021b269cfb6929a37832235890c612558befbbb6d9f9d5cb60aa632}
      - {version: 0.1.8, chartVersion: 0.1.8, digest: b274f067b3cc5390652e69523b2fd9ca5220608e65a413737fee267935bac497}
      - {version: 0.1.9, chartVersion: 0.1.9, digest: 9dfec6ee4b33c332c0c8b13ab4865c5a19bc37c5adf56cd347c4efb6457a40f6}
  - version: "0.2"
    releases:
      - {version: 0.2.0, chartVersion: 0.2.0, digest: 683528ce67819c196218c5d5e3bd7184941a04118568097aeedd401abe0fa033}
      - {version: 0.2.1, chartVersion: 0.2.1, digest: 14cf07913f00420efd566ad2f8b4c83a0e2fb7bf6ed70520d9056092617c0b01}
  - version: "0.3"
    releases:
      - {version: 0.3.0, chartVersion: 0.3.0, digest: 8b43c7ecf208ccfe6ea580a5488e725a4986f9f4fe8d0fa1712c5ea4680b86a8}
  - version: "0.4"
    releases:
      - {version: 0.4.0, chartVersion: 0.4.0, digest: 6ac3853e15cfb1891489d1fd0d457a33dad700ec218131a56f585e1a1822e851}
  - version: "0.5"
    releases:
      - {version: 0.5.0, chartVersion: 0.5.0, digest: 961a63a7ce4befe706c949d810bdae29abe4cfe199410e171f65c963717249d3}
  - version: "0.6"
    releases:
      - {version: 0.6.0, chartVersion: 0.6.0, digest: 89cab0d413571e1d1b6aa2fa37b7d8c512549770d48941599f9c1d0bf4a08b44}
  - version: "0.7"
    provides:
      - aquasecurity.github.io/v1alpha1: [ClusterConfigAuditReport, ClusterRbacAssessmentReport, ConfigAuditReport, ExposedSecretReport, InfraAssessmentReport, RbacAssessmentReport, VulnerabilityReport]
    releases:
      - {version: 0.7.0, chartVersion: 0.7.0, digest: 785189b3b5cfa2fff0385f45b95498d849f6e0e57faf10d6078988823d558f96}
      - {version: 0.7.1, chartVersion: 0.7.1, digest: f28e8ea24be6353cca582d0306e804a5eb7fffba46efd587a21fedd96dca7791}
  - version: "0.8"
    releases:
      - {version: 0.8.0, chartVersion: 0.8.0, digest: 0a78b0948d602a2afb66b60ac720b4a6de61c65d97277ea0d79b048eeeac4138}
  - version: "0.9"
    provides:
      - aquasecurity.github.io/v1alpha1: [ClusterComplianceReport, ClusterConfigAuditReport, ClusterRbacAssessmentReport, ConfigAuditReport, ExposedSecretReport, InfraAssessmentReport, RbacAssessmentReport, VulnerabilityReport]
    releases:
      - {version: 0.9.0, chartVersion: 0.9.1, otherCharts: [0.9.0], digest: 196721f3e3871148115ced26fe2a2b2c6e9c09478c28ec41a8ea727a6a530ffe}
  - version: "0.10"
    releases:
      - {version: 0.10.0, chartVersion: 0.10.0, digest: 0105ab6a775eb29b3aaffc9e99ea265270a618e620f563cc94ac20db82f835a9}
      - {version: 0.10.1, chartVersion: 0.10.2, otherCharts: [0.10.1], digest: d93085d174f168e61c42ade1c2e98cd3874fd5c301c9025b15e54492114bbbb1}
  - version: "0.11"
    provides:
      - aquasecurity.github.io/v1alpha1: [ClusterComplianceReport, ClusterConfigAuditReport, ClusterInfraAssessmentReport, ClusterRbacAssessmentReport, ConfigAuditReport, ExposedSecretReport, InfraAssessmentReport, RbacAssessmentReport, VulnerabilityReport]
    releases:
      - {version: 0.11.0, chartVersion: 0.11.0, digest: 40034c6e981e11566b356351bbf3a52659987afb1ee2bf6b2bed1bed30cde08c}
      - {version: 0.11.1, chartVersion: 0.11.1, digest: a935e33f55ea57733a797866b5f9318390affbe38190f04b595beb455a673a2f}
  - version: "0.12"
    releases:
      - {version: 0.12.0, chartVersion: 0.12.0, digest: 750e588e01c6e38b21244f4c7a2f25566426c7dac6797f807585f6f56da01a3d}
      - {version: 0.12.1, chartVersion: 0.12.1, digest: 348e168720b23341b451966986b3a4ebcbf76b9e106aa8d200388062b46f87f5}
  - version: "0.13"
    releases:
      - {version: 0.13.0, chartVersion: 0.13.0, digest: 0fe5da4929d50544b5d24cdd4bb88db8e3becaaeba2e7213d353d65f94d55b18}
      - {version: 0.13.1, chartVersion: 0.13.1, digest: ebd058fe74f1dede878740119f4d0eb7af061a0f9647adcc2fd084229aa309e5}
      - {version: 0.13.2, chartVersion: 0.13.2, digest: e72054a6eff51af63ea6f0b0da2377cc08a30b6b4599a6f51e0e03768989e3d8}
  - version: "0.14"
    releases:
      - {version: 0.14.0, chartVersion: 0.14.0, digest: c8d9ce4d9e60836e60a1fcad4c41d62c4b09ac24f6194298945d81c503c1076c}
      - {version: 0.14.1, chartVersion: 0.14.1, digest: 328a213bc1d74fbd2a8f70c1602d868c4582fa60192bf2831ea67ff2f798c934}
  - version: "0.15"
    provides:
      - aquasecurity.github.io/v1alpha1: [ClusterComplianceReport, ClusterConfigAuditReport, ClusterInfraAssessmentReport, ClusterRbacAssessmentReport, ConfigAuditReport, ExposedSecretReport, InfraAssessmentReport, RbacAssessmentReport, SbomReport, VulnerabilityReport]
    releases:
      - {version: 0.15.0, chartVersion: 0.15.0, digest: 47e23e818600e013c7691367e7c4927cdddff0792b12bd214f1220a8073ead06}
      - {version: 0.15.1, chartVersion: 0.17.0, otherCharts: [0.15.1], digest: cd2a9345c43c8a07afb2bf1e92d15f71f1116fe0c5207b78a440960041a71973}
  - version: "0.16"
    releases:
      - {version: 0.16.0, chartVersion: 0.18.0, digest: ec1f1002628610510987c095c4be4f926506c22ee2bcd6b0e43f93090ee73f1f}
      - {version: 0.16.1, chartVersion: 0.18.1, digest: b2ca548592dd05c7ab08fe80b50aa4d65d913e98efb965752515f9f598fe4c74}
      - {version: 0.16.2, chartVersion: 0.18.2, digest: 7499b4175226026450906f788fdc9a2b03106d1a1126d73faca07dc7c34284a4}
      - {version: 0.16.3, chartVersion: 0.18.3, digest: 470733dfaf9bf71d4340cc4caa7de76c5093ed7968ada95e9e27995a379c7e3f}
      - {version: 0.16.4, chartVersion: 0.18.4, digest: 0c596b3d715198b7a43f4207c05f6e0cf466ed49fcddb9a1928581af81d9d804}
  - version: "0.17"
    provides:
      - aquasecurity.github.io/v1alpha1: [ClusterComplianceReport, ClusterConfigAuditReport, ClusterInfraAssessmentReport, ClusterRbacAssessmentReport, ClusterSbomReport, ConfigAuditReport, ExposedSecretReport, InfraAssessmentReport, RbacAssessmentReport, SbomReport, VulnerabilityReport]
    releases:
      - {version: 0.17.0, chartVersion: 0.19.0, digest: 2ed3044f43a9b028541738f5ff15206cf74d5f3b4e835126afa14f5f032b0ead}
      - {version: 0.17.1, chartVersion: 0.19.1, digest: 62a37c5d9023f8ac8cf8d66e4e5516fc6d3bc4ca8743b867348c75c5c34cf92e}
  - version: "0.18"
    provides:
      - aquasecurity.github.io/v1alpha1: [ClusterComplianceReport, ClusterConfigAuditReport, ClusterInfraAssessmentReport, ClusterRbacAssessmentReport, ClusterSbomReport, ClusterVulnerabilityReport, ConfigAuditReport, ExposedSecretReport, InfraAssessmentReport, RbacAssessmentReport, SbomReport, VulnerabilityReport]
    releases:
      - {version: 0.18.0, chartVersion: 0.20.0, digest: f752d40d52e8d7d464b8b9eb09ebb42437fa37564fa0450a4339f67164e6eb02}
      - {version: 0.18.1, chartVersion: 0.20.1, digest: 8270ad511909720abaea15d7161385135aab7452d52400397bff750a6a2a251c}
      - {version: 0.18.2, chartVersion: 0.20.3, otherCharts: [0.20.2], digest: e0bda6e455aff87591ad6b77d6f94df63aa78c40cbdff6b7c2adfb4066cb94b1}
      - {version: 0.18.3, chartVersion: 0.20.4, digest: c4f2929affc75978467d1fa36f462f8bb67c465c50402a0cb0f98b95663e756c}
      - {version: 0.18.4, chartVersion: 0.20.5, digest: ce13632a24fa365ffa5db28737f5ee6d7f16e7f98c41da9872b8a114dbf994d2}
      - {version: 0.18.5, chartVersion: 0.20.6, digest: e4d5e59e9b11d61fd1a81f6ec74b15c2c9ed54bd7889e5b9c096348dd5fdb33a}
  - version: "0.19"
    changes:
      - kind: breaking
        text: In SbomReports and ClusterSbomReports, report.components.metadata.tools is an object, and no longer a list.
        url: https://github.com/aquasecurity/trivy-operator/blob/v0.19.4/deploy/helm/crds/aquasecurity.github.io_sbomreports.yaml
    releases:
      - {version: 0.19.0, chartVersion: 0.21.0, digest: 5e9b783187b5cebf99830f116112a5d0971b0322d866fb0b84be88da7fd60d70} # lint: allow crd-change
      - {version: 0.19.1, chartVersion: 0.21.1, digest: 81d4656767d619c0edf492cf11a48de5122609447766847f505fa4725d526f3f}
      - {version: 0.19.2, chartVersion: 0.21.2, digest: e9dcb21b4c26c20039f234cf9d7c7f1fb0956114d9eb3348c89a0739320e9792}
      - {version: 0.19.3, chartVersion: 0.21.3, digest: 509114dc580134e288c23b0f7069cfd8d462e47d6e173fc3aefdc9e4758b1d7e}
      - {version: 0.19.4, chartVersion: 0.21.4, digest: 2d77b898623a3ea9f9e9c568159eb7c4c2e66119a88c3015e1544020876b4e06} # lint: allow crd-change
  - version: "0.20"
    releases:
      - {version: 0.20.0, chartVersion: 0.22.0, digest: bfbb2f94423120441f505c937efeae5b1aaa532fbc08fb8793d21c1f179b7245}
      - {version: 0.20.1, chartVersion: 0.22.1, digest: d9185e87ac9488f653bf33af4ad8b06239f5ef734579a4e46d8be1ce9bf9a45d}
  - version: "0.21"
    releases:
      - {version: 0.21.0, chartVersion: 0.23.0, digest: 4a760e791ec1c25ca761b73fb2c152c2dbf8db7c3c0bb1142fc3a1ad8ed42b8b}
      - {version: 0.21.1, chartVersion: 0.23.1, digest: 6d2aa7240f82941d425f218b1f4cde516409c2611da5f8c63feced259d0b74d0}
      - {version: 0.21.2, chartVersion: 0.23.2, digest: f0ee723cfcbdf956c7044679f9b178de80cf4ecf760d0dfa2aa0115e19e5895a}
      - {version: 0.21.3, chartVersion: 0.23.3, digest: 8c0cd87927b458c65670401bcc82f9c7b74a7948d2e5e53c0a8094e846cf7892}
  - version: "0.22"
    releases:
      - {version: 0.22.0, chartVersion: 0.24.1, otherCharts: [0.24.0], digest: 5bea97450dfeb88cebaa069714e549aaeabea7c651b54e3950e69c199bcf8a90}
  - version: "0.23"
    releases:
      - {version: 0.23.0, chartVersion: 0.25.0, digest: aa3e717f30aab084c50669e78657afd9b1437264ba6839486d2d41b426523da0}
  - version: "0.24"
    releases:
      - {version: 0.24.0, chartVersion: 0.26.0, digest: 169f16da0c2e805a44cd662709375787406a935618b1150ddfe02f4eb21cfb37}
      - {version: 0.24.1, chartVersion: 0.26.1, digest: 76a8ac60fc8642de5f0b659feca9e37080dabefd84d65630a145f490bf8bd5d0}
  - version: "0.25"
    releases:
      - {version: 0.25.0, chartVersion: 0.27.0, digest: e73f8833fe48ebda66734922a8c6fc4275f6444fe84f4f9509556c4172a109c7}
  - version: "0.26"
    releases:
      - {version: 0.26.0, chartVersion: 0.28.0, digest: c22e1b01f36ab5c5e9cf8846f8c80c2c83ee98e93ae818ca2d8783976b64aecf}
      - {version: 0.26.1, chartVersion: 0.28.1, digest: f5a004412fbbf869c715b8cf59765b35b8bc20b61b087f1d3b1f52b6ec40b962}
  - version: "0.27"
    releases:
      - {version: 0.27.0, chartVersion: 0.29.0, digest: d6e338061384c147665aa709cef9d6484f93ce131f7f5dd1502c1ca5b2527bad}
      - {version: 0.27.1, chartVersion: 0.29.1, digest: c9e98830b3e11a0950a54009a96207203cc1e0d8c328ff53f583f8e9fb01bf0f}
      - {version: 0.27.2, chartVersion: 0.29.2, digest: c23f3fcf0ff420278a358aedf6653648932131c5ec4bcbc7ec4a7d95b865f4cb}
      - {version: 0.27.3, chartVersion: 0.29.3, digest: e170575d9cbc7626303047c2381041d2ce1fa9175882932f6a6a9b056df98982}
  - version: "0.28"
    releases:
      - {version: 0.28.0, chartVersion: 0.30.0, digest: 06566739e6ab69e1e6fb5383f955f3d5b0f2724eb6b959898ceb8d31f0a44ee5}
  - version: "0.29"
    releases:
      - {version: 0.29.0, chartVersion: 0.31.0, digest: be5f684404f6122fb1b11904982bdc7ad533900f29ced6ffc97ed4b716b5f8de}
  - version: "0.30"
    releases:
      - {version: 0.30.0, chartVersion: 0.32.0, digest: 96bc015dd8053dbff16715e6a3b84710864296f76f76897acfb10784ac2ae8c3}
      - {version: 0.30.1, chartVersion: 0.32.1, digest: 2dfb5c7f8a2b8cd338208c362b88e4eae607b24f199226c31a6f5bb76c7ace08}
