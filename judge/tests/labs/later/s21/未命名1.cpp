#include<bits/stdc++.h>
using namespace std;
typedef pair<int,string> PIS;
int f(string s){int r=0;for(int i=0;i<9;i++)if(s[i]!='x'){int t=s[i]-'1';r+=abs(i/3-t/3)+abs(i%3-t%3);}return r;}
int main(){
    string s,q;char c;
    cout<<"输入初始序列，空位用x表示"<<endl;
    for(int i=0;i<9;i++){cin>>c;s+=c;if(c!='x')q+=c;}
    int nx=0;
    for(int i=0;i<8;i++)for(int j=i;j<8;j++)nx+=q[i]>q[j];
    cout<<"逆序对: "<<nx<<endl;
    if(nx&1){puts("不可解");return 0;}
    clock_t t0=clock();
    unordered_map<string,string> w;w[s]="";
    priority_queue<PIS,vector<PIS>,greater<PIS> > h;h.push({f(s),s});
    int dx[4]={-1,0,1,0},dy[4]={0,1,0,-1};
    while(h.top().second!="12345678x"){
        string u=h.top().second,p=w[u];h.pop();
        int k=u.find('x');
        for(int i=0;i<4;i++){
            int a=k/3+dx[i],b=k%3+dy[i];
            if(a<0||a>2||b<0||b>2)continue;
            string v=u;swap(v[k],v[a*3+b]);
            if(!w.count(v)||w[v].size()>p.size()+1){w[v]=p+"urdl"[i];h.push({(int)p.size()+1+f(v),v});}
        }
    }
    cout<<"操作序列: "<<w["12345678x"]<<endl;
    cout<<"time="<<clock()-t0<<endl;
    getchar();getchar();
}
